// Marking from the keyboard, saved as it goes. Each answer is a form that also works without this.

const TYPING_PAUSE = 600;
const RETRY_PAUSE = 4000;
const GLIMPSE = 100; // pixels of an answer that must be on the screen to mark it by key

class Script {
  waiting = []; // what has still to reach the server, in order

  constructor(form) {
    this.form = form;
    this.comment = form.elements.comment;
    this.status = form.querySelector(".saving");
    this.stored = this.comment?.defaultValue;
    this.shown = new Map(parts(form).map((part) => [part.dataset.part, part.outerHTML]));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.add(new FormData(form, event.submitter));
    });
    this.comment?.addEventListener("input", () => {
      this.sayBusy();
      this.saveIn(TYPING_PAUSE);
    });
    this.comment?.addEventListener("blur", () => this.save());
  }

  get isUnsaved() {
    return this.waiting.length > 0 || this.comment?.value !== this.stored;
  }

  add(change) {
    // An untouched box must not replace a draft that was typed in another tab.
    if (change.get("action") !== "send") change.delete("comment");
    // Each press is a change of its own, and trying it again is not.
    change.set("form-token", crypto.getRandomValues(new Uint32Array(4)).join("-"));
    this.waiting.push(change);
    this.save();
  }

  saveIn(pause) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), pause);
  }

  save() {
    this.saving ??= this.saveAll().finally(() => (this.saving = null));
    return this.saving;
  }

  async saveAll() {
    try {
      while (this.isUnsaved) await this.saveNext();
      if (["busy", "failed"].includes(this.status.dataset.state)) this.say("saved", "Saved");
    } catch (error) {
      const cause = error instanceof Refused ? error.message : "The tutor cannot be reached.";
      this.say("failed", `Not saved. ${cause} Keep this page open, and it will try again.`);
      this.saveIn(RETRY_PAUSE);
    }
  }

  async saveNext() {
    this.sayBusy();
    const change = this.waiting[0] ?? new FormData(this.form);
    if (change !== this.waiting[0]) change.delete("form-token"); // a draft may return to its old words
    const reply = await this.post(change);
    if (change === this.waiting[0]) this.waiting.shift();
    this.show(reply);
    if (change.has("comment")) this.stored = change.get("comment");
    const action = change.get("action");
    if (reply.problem) return this.say("refused", reply.problem);
    if (action !== "send") return this.say("saved", action || !this.stored ? "Saved" : "Draft saved");
    if (this.comment.value === this.stored) this.comment.value = "";
    this.stored = "";
    this.say("saved", reply.notice);
  }

  async post(change) {
    const response = await fetch(this.form.getAttribute("action"), {
      method: "POST",
      body: new URLSearchParams(change),
      headers: { accept: "application/json" },
      redirect: "manual",
      signal: AbortSignal.timeout(15000),
    });
    const isSignedOut = response.type === "opaqueredirect";
    document.getElementById("signed-out").hidden = !isSignedOut;
    if (isSignedOut) throw new Refused("You are signed out.");
    const reply = await response.json();
    if (response.status === 409) return { html: "", problem: reply.reason }; // it was sent already
    if (!response.ok) throw new Refused(reply.reason);
    return reply;
  }

  // Only what has changed is replaced, so that typing and ticking are not disturbed.
  show({ html }) {
    const fresh = new DOMParser().parseFromString(html, "text/html");
    const hadFocus = this.form.contains(document.activeElement);
    for (const part of parts(fresh)) {
      const name = part.dataset.part;
      if (this.shown.get(name) === part.outerHTML) continue;
      this.shown.set(name, part.outerHTML);
      this.form.querySelector(`[data-part="${name}"]`)?.replaceWith(part);
    }
    if (hadFocus && !this.form.contains(document.activeElement)) this.form.focus({ preventScroll: true });
    const waiting = document.querySelectorAll(".script [data-waiting]").length;
    for (const count of document.querySelectorAll("[data-left]")) {
      count.textContent = waiting ? `${waiting} to mark` : "All marked";
    }
  }

  say(state, words) {
    this.status.dataset.state = state;
    this.status.textContent = words;
    document.getElementById("unsaved").hidden = !document.querySelector(".saving[data-state=failed]");
  }

  sayBusy() {
    if (this.status.dataset.state !== "failed") this.say("busy", "Saving…");
  }

  press(action) {
    this.form.querySelector(`button[value="${action}"]`)?.click();
  }
}

class Refused extends Error {}

const parts = (within) => [...within.querySelectorAll("[data-part]")];
const scripts = [...document.querySelectorAll("form.script")].map((form) => new Script(form));

function goTo(script) {
  script?.form.focus({ preventScroll: true });
  script?.form.scrollIntoView();
}

function isInSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > GLIMPSE && top < innerHeight - GLIMPSE;
}

function shortcut({ key, target, ctrlKey, metaKey, altKey, repeat }) {
  const place = scripts.findIndex(({ form }) => form.contains(target));
  const script = scripts[place];
  if (target === script?.comment) {
    if (key === "Escape") return () => goTo(script);
    if (key !== "Enter" || !(ctrlKey || metaKey) || repeat) return;
    return () => {
      script.press("send");
      goTo(script);
    };
  }
  if (ctrlKey || metaKey || altKey || target.matches("select")) return;
  const anywhere = {
    j: () => goTo(scripts[place + 1]),
    k: () => goTo(scripts[place - 1]),
    n: () => document.querySelector("a[rel=next]")?.click(),
    p: () => document.querySelector("a[rel=prev]")?.click(),
  };
  if (!script) return anywhere[key.toLowerCase()];
  // After scrolling away, a key must not mark an answer that is out of sight.
  const press = (action) => () => (isInSight(script.form) ? script.press(action) : goTo(script));
  if (/^\d$/.test(key)) return press(key);
  const onAnswer = {
    arrowdown: anywhere.j,
    arrowup: anywhere.k,
    c: () => script.comment?.focus(),
    x: press("clear"),
  };
  return { ...anywhere, ...onAnswer }[key.toLowerCase()];
}

document.addEventListener("keydown", (event) => {
  const act = shortcut(event);
  if (!act) return;
  event.preventDefault();
  act();
});

// A link waits for what is being saved. If that fails, the browser asks before leaving.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  if (!link || link.target || event.ctrlKey || event.metaKey || !scripts.some((it) => it.isUnsaved)) return;
  event.preventDefault();
  await Promise.all(scripts.map((it) => it.save()));
  location.assign(link.href);
});
addEventListener("beforeunload", (event) => {
  if (scripts.some((it) => it.isUnsaved)) event.preventDefault();
});
// Removed words leave the page without a reload, which would disturb whoever is typing.
addEventListener("corrected", async (event) => {
  if (!scripts.length) return;
  event.preventDefault();
  const response = await fetch(document.querySelector("nav[aria-label=Question] [aria-current]").href).catch(() => null);
  if (!response?.ok) return location.reload();
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const script of scripts) {
    const fresh = page.getElementById(script.form.id);
    if (fresh) script.show({ html: fresh.outerHTML });
    else if (!response.redirected) script.form.remove(); // the student was erased
  }
});
// A phone may close a hidden tab without asking.
document.addEventListener("visibilitychange", () => scripts.forEach((it) => it.save()));

document.documentElement.classList.add("scripted");
const first = scripts.find(({ form }) => `#${form.id}` === location.hash) ?? scripts[0];
first?.form.focus({ preventScroll: true });
