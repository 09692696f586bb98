// Conveniences for the teacher's pages, each asked for by an attribute.

const REFRESH_MS = 3000;

// data-confirm="Question?" on a form asks before sending it.
document.addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

// data-print on a button prints the page. data-select on an input selects its text for copying.
document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) print();
  if (target.matches("[data-select]")) target.select();
});

// data-reveal="NAME" on a checkbox shows what is typed in its form's password input of that name.
document.addEventListener("change", ({ target }) => {
  const { reveal } = target.dataset;
  if (reveal) target.form.elements[reveal].type = target.checked ? "text" : "password";
});

// data-zone on an empty input fills it with this browser's time zone.
for (const input of document.querySelectorAll("[data-zone]")) {
  input.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
}

// data-refresh on an element with an id keeps its content as the server would now render it.
async function refresh() {
  try {
    if (document.hidden) return;
    const response = await fetch(location.href);
    if (response.redirected) return location.reload(); // signed out
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const old of document.querySelectorAll("[data-refresh], #flags")) {
      const next = fresh.getElementById(old.id);
      const inUse = old.contains(document.activeElement);
      if (next && !inUse && next.innerHTML !== old.innerHTML) old.replaceChildren(...next.childNodes);
    }
  } catch {
    // There is no connection just now, and the next round tries again.
  } finally {
    setTimeout(refresh, REFRESH_MS);
  }
}
if (document.querySelector("[data-refresh]")) setTimeout(refresh, REFRESH_MS);
