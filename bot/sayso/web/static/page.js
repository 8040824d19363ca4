// Live updates, local times, keys and the theme. Every page works without it.

const STEADYING_MS = 800;
const when = new Intl.DateTimeFormat([], { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });

function dress(root) {
  for (const time of root.querySelectorAll("time")) time.textContent = when.format(new Date(time.dateTime));
  for (const each of root.querySelectorAll("[data-scripted]")) each.hidden = false;
}

// Words stay with their card until they are sent, across updates and page loads.

const draftKey = (box) => `${box.form.getAttribute("action")} ${box.getAttribute("aria-label")}`;

function restoreDrafts() {
  for (const box of document.querySelectorAll("textarea")) {
    const words = sessionStorage.getItem(draftKey(box));
    if (!words || box.value) continue;
    box.value = words;
    box.closest("details")?.setAttribute("open", "");
  }
}
document.addEventListener("input", ({ target }) => {
  if (target.matches("textarea")) sessionStorage.setItem(draftKey(target), target.value);
});
document.addEventListener("submit", ({ target }) => {
  if (target.getAttribute("action") === "/logout") sessionStorage.clear();
  const box = target.querySelector("textarea");
  if (box) sessionStorage.setItem("sending", draftKey(box));
});

// Only a form that was taken is answered with a redirect. After a refusal or an outage, the words are kept.
function forgetWhatWasSent() {
  const sent = sessionStorage.getItem("sending");
  sessionStorage.removeItem("sending");
  if (sent && performance.getEntriesByType("navigation")[0]?.redirectCount) sessionStorage.removeItem(sent);
}

// Live updates change only what differs, so focus, open folds and typed words all stay.

const typedIn = (node) => [...(node.querySelectorAll?.("textarea") ?? [])].find((box) => box.value.trim());
const boxFor = (key, root) => [...root.querySelectorAll("textarea")].find((box) => draftKey(box) === key);
const keyOf = (node) => `${node.nodeName}#${node.id ?? ""}#${node.dataset?.state ?? ""}`;

function morph(old, fresh, writable) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.matches("textarea, select, input:not([type=hidden])")) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const spare = new Map();
  for (const child of old.childNodes) spare.set(keyOf(child), [...(spare.get(keyOf(child)) ?? []), child]);
  const pairs = [...fresh.childNodes].map((child) => [spare.get(keyOf(child))?.shift(), child]);
  for (const gone of [...spare.values()].flat()) {
    const box = typedIn(gone);
    if (box && !writable.has(draftKey(box))) {
      gone.classList.add("outdated");
      gone.removeAttribute("id");
    } else gone.remove();
  }
  let next = old.firstChild;
  for (const [kept, child] of pairs) {
    // Moving an element would take its focus away, so text gives way to it.
    while (kept && next && next !== kept && next.nodeType === Node.TEXT_NODE) next = next.nextSibling;
    while (next?.classList?.contains("outdated") && next !== kept) next = next.nextSibling;
    if (kept && kept === next) next = next.nextSibling;
    else old.insertBefore(kept ?? child, next);
    if (kept) morph(kept, child, writable);
  }
}

let steadyAt = 0;
let refreshing = Promise.resolve();
const layout = () => [...document.querySelectorAll("main button")].map((each) => [each, each.getBoundingClientRect().top]);

async function refresh() {
  const reply = await fetch(location.href);
  if (reply.status === 401) return location.reload();
  if (!reply.ok) return;
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
  const before = layout();
  dress(fresh);
  document.title = fresh.title;
  const typing = document.activeElement.matches("textarea") && draftKey(document.activeElement);
  morph(document.body, fresh.body, new Set([...fresh.querySelectorAll("textarea")].map(draftKey)));
  restoreDrafts();
  if (typing) boxFor(typing, document)?.focus({ preventScroll: true });
  const moved = ([button, top]) => !button.isConnected || Math.abs(button.getBoundingClientRect().top - top) > 4;
  if (before.some(moved)) steadyAt = performance.now() + STEADYING_MS;
}

// A press that was aimed at one card must not land on another that has just slid beneath the pointer.
document.addEventListener("click", (event) => {
  if (event.detail && performance.now() < steadyAt && event.target.closest("main form[method=post] button")) {
    event.preventDefault();
  }
});

// A browser has few connections for each host, so a hidden tab gives its own up.
let changes;
function listen() {
  changes?.close();
  if (document.hidden || !("live" in document.body.dataset)) return;
  const source = (changes = new EventSource("/changes"));
  source.onopen = () => document.documentElement.classList.remove("offline");
  source.onmessage = () => (refreshing = refreshing.then(refresh).catch(() => {}));
  source.onerror = () => {
    source.close();
    setTimeout(() => {
      if (changes !== source) return;
      document.documentElement.classList.add("offline");
      listen();
    }, 2000);
  };
}
document.addEventListener("visibilitychange", listen);

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("input, textarea, select")) return;
  const stops = [...document.querySelectorAll("main [data-stop]")];
  const here = event.target.closest("[data-stop]");
  const targets = {
    j: stops[stops.indexOf(here) + 1],
    k: stops[stops.indexOf(here) - 1],
    "/": document.querySelector("input[type=search]"),
  };
  // A number only moves to its option. Enter presses it.
  const target = targets[event.key] ?? (/^[1-6]$/.test(event.key) && here?.querySelectorAll(".option")[event.key - 1]);
  if (target) {
    event.preventDefault();
    target.focus();
  }
});

document.getElementById("theme").addEventListener("change", (event) => {
  document.documentElement.dataset.theme = event.target.value;
  document.cookie = `sayso_theme=${event.target.value}; path=/; max-age=31536000; samesite=lax`;
});

dress(document);
forgetWhatWasSent();
restoreDrafts();
listen();
