// Small comforts on top of plain forms. No game rule lives here: the server works out every number.

const on = (type, selector, handle, capture = false) =>
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handle(target, event);
  }, capture);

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
});

// Leaving a search box is no change to its form, and a redraw just then would move the row being tapped.
on("change", "[data-filter]", (box, event) => event.stopPropagation(), true);

on("click", "details[data-picker] input[type=radio]", (choice) => (choice.closest("details").open = false));

document.addEventListener("click", (event) => {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu.contains(event.target);
});

// In a live form, "Roll for me" and other buttons that only redraw it do so in place.
// The click is kept from htmx, which on Safari would send that button again with every later change.
on("click", "[data-live] button[formnovalidate]", (button, event) => {
  event.preventDefault();
  event.stopPropagation();
  const form = button.form;
  htmx.ajax("POST", form.getAttribute("hx-post"), { source: form, values: { [button.name]: button.value } });
}, true);

const offline = document.querySelector(".offline");
document.addEventListener("htmx:sendError", () => (offline.hidden = false));
document.addEventListener("htmx:responseError", () => (offline.hidden = false));
window.addEventListener("online", () => {
  for (const form of document.querySelectorAll("[data-live]")) htmx.trigger(form, "redraw");
});

// An answer to an earlier state of a form would undo the taps made since. hx-sync alone does not stop it,
// because htmx forgets a form's request in flight whenever a redraw changes the form's attributes.
const SENT_AT_EACH_CHANGE = "form[hx-trigger*=change]";
const awaited = new WeakMap();
on("change", SENT_AT_EACH_CHANGE, (form, { target }) => target.matches("[data-filter]") || awaited.delete(form), true);
on("htmx:beforeRequest", SENT_AT_EACH_CHANGE, (form, { detail }) => detail.elt === form && awaited.set(form, detail.xhr));
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const form = detail.requestConfig.elt;
  const savedNothing = form.matches("[data-live]") || detail.xhr.status === 422;
  if (form.matches(SENT_AT_EACH_CHANGE) && savedNothing && awaited.get(form) !== detail.xhr) detail.shouldSwap = false;
});

// A redraw under a finger could move what is being tapped, so it waits until the finger lifts.
let isPressed = false;
let postponed = null;
// A list that the browser opens keeps the pointer's release to itself.
document.addEventListener("pointerdown", ({ target, button }) => (isPressed = !button && !target.closest("select, [type=date]")));
for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, () => {
    const form = postponed;
    [isPressed, postponed] = [false, null];
    if (form) setTimeout(() => htmx.trigger(form, "redraw"));
  });
}
on("htmx:beforeSwap", "[data-live]", (form, event) => {
  if (isPressed) [event.detail.shouldSwap, postponed] = [false, form];
});

// Whatever carries data-glow lights up once when a swap changes its text.
let shown = new Map();
document.addEventListener("htmx:beforeSwap", (event) => {
  if (event.detail.shouldSwap) offline.hidden = true;
  shown = new Map([...document.querySelectorAll("[data-glow]")].map((each) => [each, each.textContent]));
});
document.addEventListener("htmx:afterSettle", () => {
  document.body.dataset.swapped = "";
  for (const [element, text] of shown) element.classList.toggle("glow", element.textContent !== text);
});

// A redraw leaves alone what the player is typing, and leaves open whatever they have opened.
document.addEventListener("htmx:beforeSwap", () => {
  Idiomorph.defaults.ignoreActiveValue = document.activeElement.matches("textarea, input:not([type=radio], [type=checkbox])");
});
Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, node, change) =>
  !(name === "open" && change === "remove" && node.matches("details"));
