// Keeps a page up to date by fetching it again and changing only what differs, so that focus,
// scroll, open panels and half-typed replies all stay as they are. Elements are matched by id.

const EVERY = 4000;
const PATIENCE = 15000;
let newest = 0; // counts requests, so that a slow answer never overwrites a later one
let isSending = false;

const hasDraft = (node) => [...(node.querySelectorAll?.("textarea") ?? [])].some((it) => it.value);
const isSame = (old, fresh) => old.nodeName === fresh.nodeName && old.id === fresh.id;

function update(old, fresh) {
  if (old.isEqualNode(fresh) || old.nodeName === "TEXTAREA") return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const spare = new Set(old.childNodes);
  let previous = null;
  for (const child of [...fresh.childNodes]) {
    const match = [...spare].find((it) => isSame(it, child));
    const node = match ?? child;
    if (spare.delete(match)) update(match, child);
    const next = previous ? previous.nextSibling : old.firstChild;
    // Moving an element would take the focus from it.
    if (node !== next && !node.contains(document.activeElement)) old.insertBefore(node, next);
    previous = node;
  }
  for (const node of spare) if (!hasDraft(node)) node.remove();
}

function show(page) {
  const inView = (it) => it.getBoundingClientRect().top >= 0 && it.getBoundingClientRect().top < innerHeight;
  const rows = scrollY ? document.querySelectorAll("main li[id], main tr[id]") : [];
  const anchor = [document.activeElement, ...rows].find((it) => it !== document.body && inView(it));
  const top = anchor?.getBoundingClientRect().top;
  update(document.body, page.body);
  document.title = page.title;
  if (anchor?.isConnected && scrollY) scrollBy(0, anchor.getBoundingClientRect().top - top);
}

async function load(url, options) {
  const request = ++newest;
  const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE), ...options });
  const text = await response.text();
  if (!response.ok) throw new Error(response.statusText);
  if (new URL(response.url).pathname !== location.pathname) throw new Error("Signed out");
  if (request === newest) return new DOMParser().parseFromString(text, "text/html");
}

async function refresh() {
  if (!document.hidden && !isSending) {
    try {
      const page = await load(location.href);
      if (page) show(page);
    } catch {
      document.getElementById("stale").hidden = false;
    }
  }
  setTimeout(refresh, EVERY);
}

// Sent in the background, so that a reply to one student leaves a draft to another alone.
document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("[data-in-place]")) return;
  event.preventDefault();
  if (isSending) return;
  isSending = true;
  const url = event.submitter?.getAttribute("formaction") ?? form.action;
  try {
    const page = await load(url, { method: "POST", body: new URLSearchParams(new FormData(form)) });
    form.reset();
    if (page) show(page);
  } catch {
    form.querySelector("[data-unsent]").textContent = "That did not go through. Try again.";
  } finally {
    isSending = false;
  }
});

setTimeout(refresh, EVERY);
