// Enhances plain forms and links on every page: steppers, menus, filters and copying.
// The server works out every number.
// The other scripts load after this one, and use `on`, `showOffline`, `showSheet` and `markPressed`.

// Handles each of those events when it comes from within such an element, even one that is drawn later.
function on(types, selector, handle, options) {
  for (const type of types.split(" ")) {
    document.addEventListener(type, (event) => {
      const target = event.target.closest?.(selector);
      if (target) handle(target, event);
    }, options);
  }
}

function showOffline(isOffline) {
  document.querySelector(".offline").hidden = !isOffline;
}

// Shows that a tap has been taken, until `until` settles or the page is redrawn.
function markPressed(control, until) {
  control?.setAttribute("data-pressed", "");
  until?.finally(() => control?.removeAttribute("data-pressed"));
}

// Opens that markup over the page, named by the heading with that id.
function showSheet(markup, headingId) {
  const sheet = Object.assign(document.createElement("dialog"), { className: "term-sheet", innerHTML: markup });
  sheet.setAttribute("aria-labelledby", headingId);
  sheet.addEventListener("close", () => sheet.remove());
  sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());
  document.querySelector(".term-sheet")?.remove();
  document.body.append(sheet);
  sheet.showModal();
  return sheet;
}

// A link or a form that loads a page is marked meanwhile. These listen last, to leave out what a script has taken over.
// A download loads none, so the mark also wears off.
const wearsOff = () => new Promise((done) => setTimeout(done, 8000));
window.addEventListener("click", (event) => {
  const link = event.target.closest?.("a[href]:not([target])");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const isWithinPage = link.hash && link.pathname === location.pathname && link.search === location.search;
  if (!isWithinPage) markPressed(link, wearsOff());
});
window.addEventListener("submit", (event) => event.defaultPrevented || markPressed(event.submitter, wearsOff()));
window.addEventListener("pagehide", () => {
  for (const control of document.querySelectorAll("[data-pressed]")) control.removeAttribute("data-pressed");
});

// A form with data-onward is answered with its next page, and not a redirect to it. That page says where it is.
on("submit", "[data-onward]", (form) => {
  if (form.elements["follow-redirect"]) return;
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "follow-redirect" }));
});
if (document.body.dataset.address) history.replaceState(null, "", document.body.dataset.address);

on("click", "[data-step]", (button) => {
  const input = button.parentElement.querySelector("input");
  input.stepUp(Number(button.dataset.step));
  input.dispatchEvent(new Event("change", { bubbles: true }));
});

on("click", "[data-print]", () => window.print());

on("click", "[data-back]", (link, event) => {
  event.preventDefault();
  // A refusal that htmx swapped in added nothing to the history.
  link.closest("[data-swapped]") ? location.reload() : history.back();
});

// data-copy names the element whose text is copied. The clipboard API is missing on a club's plain-HTTP network.
on("click", "[data-copy]", (button) => {
  const source = document.getElementById(button.dataset.copy);
  const scratch = Object.assign(document.createElement("textarea"), { value: source.value ?? source.textContent });
  button.after(scratch);
  scratch.select();
  const copied = document.execCommand("copy");
  scratch.remove();
  button.focus();
  button.textContent = copied ? "Copied" : "Could not copy";
});

// data-filter is a selector for the rows that a search box narrows down.
on("input", "[data-filter]", (box) => {
  const words = box.value.toLowerCase().split(/\s+/);
  for (const row of document.querySelectorAll(box.dataset.filter)) {
    const text = row.textContent.toLowerCase();
    row.hidden = !words.every((word) => text.includes(word));
  }
  // A search also looks inside the folds that carry data-searched.
  for (const fold of document.querySelectorAll("details[data-searched]")) fold.open = Boolean(box.value.trim());
});

// data-follows lists a label for each value of its form's "How many", from 1 up.
on("input change", "[data-how-many]", (_, { target }) => {
  for (const label of target.form.querySelectorAll("[data-follows]")) {
    label.textContent = label.dataset.follows.split("|")[target.value - 1] ?? "";
  }
});

// Leaving a search box is no change to its form, and a redraw just then would move the row being tapped.
on("change", "[data-filter]", (_, event) => event.stopPropagation(), { capture: true });

// A menu or a picker closes on a tap elsewhere and on Escape, and a picker also once one thing is picked.
const DROPPED_DOWN = ".menu[open], [data-picker][open]";
document.addEventListener("click", ({ target }) => {
  for (const menu of document.querySelectorAll(DROPPED_DOWN)) menu.open = menu.contains(target);
});
on("keydown", DROPPED_DOWN, (menu, { key }) => {
  if (key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary").focus();
});
// An arrow key also clicks the next radio, but is only looking through the list.
let isArrowDown = false;
on("keydown keyup", "[data-picker]", (_, { type, key }) => (isArrowDown = type === "keydown" && key.startsWith("Arrow")));
on("click", "[data-picker] input[type=radio]", (choice) => (choice.closest("details").open = isArrowDown));

// A rule's name opens its summary in place. After a refusal or a lapsed session, the link is followed as usual.
on("click", "a.term", async (link, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const asked = fetch(link.href, { headers: { "HX-Request": "true" } }).catch(() => null);
  markPressed(link, asked);
  const response = await asked;
  showOffline(!response);
  if (!response) return;
  if (!response.ok || response.redirected) return location.assign(link.href);
  showSheet(await response.text(), "term-name");
});

// A club takes its time zone from its organiser's browser. Finding that out is slow, so only such a page asks.
for (const place of document.querySelectorAll("[data-browser-zone]")) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
  place[place.matches("input") ? "value" : "textContent"] = zone;
  const offer = place.closest("[data-zone-offer]");
  if (offer) offer.hidden = !zone || zone === offer.dataset.zoneOffer;
}

// After Back, a browser ticks boxes again by their place in a list, which may since have changed its order.
for (const box of document.querySelectorAll("[type=radio], [type=checkbox]")) box.autocomplete = "off";

// A review or a refusal came of a POST. This has Back open its address afresh, where the browser would show an error.
const POSTED_FORMS = "[data-review], [data-draft][data-posted], main:has([role=alert]) form:not([hx-post])";
on("submit", POSTED_FORMS, () => history.replaceState(null, "", location.href));

// A refused form comes back at its top, and the reason may be a screen further down.
document.querySelector("main [role=alert]")?.scrollIntoView({ block: "nearest" });

// A form with data-working shows that it is busy from when it is sent until the next page arrives.
function showWorking(form, isWorking) {
  form.ariaBusy = isWorking;
  for (const part of form.querySelectorAll("[data-busy]")) part.hidden = !isWorking;
  for (const part of form.querySelectorAll("[data-idle]")) part.hidden = isWorking;
}
on("submit", "[data-working]", (form, event) => {
  // A second tap is not sent while the first is still marked, since a restore would be done twice.
  if (form.ariaBusy === "true" && form.querySelector("[data-pressed]")) event.preventDefault();
  showWorking(form, true);
});
// The Back button restores the page as it was left.
window.addEventListener("pageshow", () => {
  for (const form of document.querySelectorAll("[data-working]")) showWorking(form, false);
});

// Only a home-screen app on iOS needs this. A Mac's Dock app is standalone too, but downloads as Safari does.
if (navigator.standalone && navigator.maxTouchPoints) {
  document.head.append(Object.assign(document.createElement("script"), { src: document.currentScript.dataset.downloads }));
}

// The outbox's scripts wait until the page has loaded, unless it needs them from the start and has them already.
window.addEventListener("load", () => setTimeout(() => {
  for (const src of document.getElementById("outbox")?.content.split(" ") ?? []) {
    if (document.querySelector(`script[src="${src}"]`)) continue;
    document.head.append(Object.assign(document.createElement("script"), { src, async: false }));
  }
}));
