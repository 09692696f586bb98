// For a page that shows students' words and does not refresh itself. When a message has been
// corrected or removed it loads again, unless a listener for "corrected" sees to that.

const EVERY = 4000;
let known; // the newest correction when the page was loaded

async function look() {
  if (document.hidden && known !== undefined) return;
  const response = await fetch("/teacher/corrections.json", { redirect: "manual" }).catch(() => null);
  if (!response?.ok) return;
  const { newest } = await response.json();
  const isNews = known !== undefined && newest !== known;
  known = newest;
  if (isNews && dispatchEvent(new Event("corrected", { cancelable: true }))) location.reload();
}

look();
setInterval(look, EVERY);
document.addEventListener("visibilitychange", look);
