// Keeps a page up to date by fetching it again and changing only what differs, so that focus,
// scroll, open panels and half-typed replies all stay as they are. Elements are matched by id.

const EVERY = 4000;
const PATIENCE = 15000;
const signedOut = document.getElementById("signed-out");
let newest = 0; // counts requests, so that a slow answer never overwrites a later one
let isSending = false;
let timer;

const hasDraft = (node) => [...(node.querySelectorAll?.("textarea") ?? [])].some((it) => it.value);
const isSame = (old, fresh) => old.nodeName === fresh.nodeName && old.id === fresh.id;

function update(old, fresh) {
  if (old.isEqualNode(fresh) || old.nodeName === "TEXTAREA") return;
  // A draft keeps its token, so that trying again cannot send it twice.
  if (old.name === "form-token" && hasDraft(old.form)) return;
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
  const wanted = [...fresh.childNodes].map((child) => {
    const match = [...spare].find((it) => isSame(it, child));
    if (spare.delete(match)) update(match, child);
    return match ?? child;
  });
  for (const node of spare) if (!hasDraft(node)) node.remove();
  let previous = null;
  for (const node of wanted) {
    const next = previous ? previous.nextSibling : old.firstChild;
    // Moving an element would take the focus from it.
    if (node !== next && !node.contains(document.activeElement)) old.insertBefore(node, next);
    previous = node;
  }
}

function show(page) {
  const topOf = (it) => it.getBoundingClientRect().top;
  const inView = (it) => it !== document.body && topOf(it) >= 0 && topOf(it) < innerHeight;
  const anchor = [document.activeElement, ...document.querySelectorAll("[data-anchor]")].find(inView);
  const top = anchor && topOf(anchor);
  update(document.body, page.body);
  document.title = page.title;
  if (anchor?.isConnected && scrollY) scrollBy(0, topOf(anchor) - top);
}

async function load(url, options) {
  const request = ++newest;
  const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE), ...options });
  const text = await response.text();
  const { pathname } = new URL(response.url);
  signedOut.hidden = pathname !== "/teacher/sign-in";
  // A repeat whose first answer has been forgotten leads to the list of classes.
  if (options && response.ok && pathname === "/teacher") return load(location.href);
  // Once the teacher is signed out or the student erased, their work should leave the screen.
  const isGone = response.status === 404 || (response.ok && pathname !== location.pathname);
  if (isGone && !hasDraft(document.body)) location.reload();
  if (isGone || !response.ok) throw new Error(response.statusText);
  if (request === newest) return new DOMParser().parseFromString(text, "text/html");
}

async function refresh() {
  if (!document.hidden && !isSending) {
    try {
      const page = await load(location.href);
      if (page) show(page);
    } catch {
      document.getElementById("stale").hidden = !signedOut.hidden;
    }
  }
  refreshLater();
}

function refreshLater() {
  clearTimeout(timer);
  timer = setTimeout(refresh, EVERY);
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
    form.querySelector("[data-unsent]").hidden = false;
  } finally {
    isSending = false;
    refreshLater(); // not sooner, or the confirmation would go before it was read
  }
});

refreshLater();
