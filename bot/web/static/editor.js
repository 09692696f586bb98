// A fault's line number selects that line in the lesson's text box.

const box = document.getElementById("text");

for (const link of document.querySelectorAll("[data-line]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const lines = box.value.split("\n");
    const above = Number(link.dataset.line) - 1;
    const start = lines.slice(0, above).reduce((sum, line) => sum + line.length + 1, 0);
    box.focus();
    box.setSelectionRange(start, start + (lines[above] ?? "").length);
    box.scrollTo(0, (box.scrollHeight * above) / lines.length - box.clientHeight / 2);
    box.scrollIntoView({ block: "center" });
  });
}
