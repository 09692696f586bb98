// The marks sheet is saved with a button, so the browser asks before typed marks are left behind.

const sheet = document.querySelector("form:has(.sheet)");
let isUnsaved = Boolean(sheet?.querySelector("[aria-invalid]"));

sheet?.addEventListener("input", () => (isUnsaved = true));
sheet?.addEventListener("submit", () => (isUnsaved = false));
addEventListener("beforeunload", (event) => {
  if (isUnsaved) event.preventDefault();
});
