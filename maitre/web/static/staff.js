// The staff's pages work without this. It keeps them current, and acts on a tap without losing the place.
const REFRESH_MS = 10000;
const PATIENCE_MS = 8000;
const NEWS_MS = 4000;
const main = document.querySelector("main");
const news = document.querySelector("#news");
const live = main.dataset.live && new URL(main.dataset.live, location);
let shown = content(document);
let latest = 0;
let acting = false;
let stale = false;
let fading;

function tell(text, lasting = false) {
  clearTimeout(fading);
  news.textContent = text ?? "";
  if (!lasting) fading = setTimeout(() => (news.textContent = ""), NEWS_MS);
}

/** A page's content, less the one line that says what was just done. */
function content(page) {
  const said = page.querySelector("#said");
  said?.remove();
  if (said) setTimeout(() => tell(said.content.textContent));
  return page.querySelector("main").innerHTML;
}

async function load(url, options = {}) {
  const response = await fetch(url, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.status === 401) location.reload();
  return [response.ok, new DOMParser().parseFromString(await response.text(), "text/html")];
}

async function refresh() {
  const turn = ++latest;
  let ok, page;
  try {
    [ok, page] = await load(live);
  } catch {
    // Told below.
  }
  if (turn !== latest) return;
  if (stale !== !ok) tell(ok ? "Up to date again." : "The server can't be reached, so this page may be out of date.", !ok);
  stale = !ok;
  if (ok && content(page) !== shown) show(page);
}

function show(page) {
  const holder = document.activeElement.closest("main [id]");
  const scrolled = [...main.querySelectorAll(".plan")].map((plan) => plan.scrollLeft);
  shown = content(page);
  main.replaceChildren(...page.querySelector("main").childNodes);
  main.querySelectorAll(".plan").forEach((plan, i) => (plan.scrollLeft = scrolled[i] ?? 0));
  const heir = holder && document.getElementById(holder.id);
  (heir?.querySelector("button") ?? heir)?.focus({ preventScroll: true });
}

async function act(form, submitter) {
  acting = true;
  latest++;
  try {
    const [ok, page] = await load(form.action, { method: "POST", body: new URLSearchParams(new FormData(form, submitter)) });
    if (ok) content(page);
    else tell(page.querySelector("[role=alert]")?.textContent ?? "That didn't work. Reload the page.", true);
    await refresh();
  } catch {
    tell("The server can't be reached, so that may not have been saved. Try again.", true);
  }
  acting = false;
}

document.addEventListener("submit", (event) => {
  if (!live || !("inPlace" in event.target.dataset)) return;
  event.preventDefault();
  if (!acting) act(event.target, event.submitter);
});

document.addEventListener("click", (event) => {
  if (event.target.closest("#print")) print();
  // The second half of a double tap would land on whichever button has taken the first one's place.
  if (event.detail > 1 && event.target.closest("[data-in-place] button")) event.preventDefault();
});

// A day picked from the calendar is gone to at once. One that is being typed waits for Enter.
let typing = false;
document.addEventListener("keydown", () => (typing = true));
document.addEventListener("pointerdown", () => (typing = false));
document.addEventListener("change", ({ target }) => {
  if (target.closest("[data-go]") && target.value && !typing) target.form.requestSubmit();
});

if (live) {
  const whenIdle = () => document.hidden || acting || document.activeElement.matches("input") || refresh();
  setInterval(whenIdle, REFRESH_MS);
  document.addEventListener("visibilitychange", whenIdle);
}
