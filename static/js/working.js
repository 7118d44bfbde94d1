// A form with data-working shows that it is busy from when it is sent until the next page arrives.

const showWorking = (form, isWorking) => {
  form.ariaBusy = isWorking;
  for (const part of form.querySelectorAll("[data-busy]")) part.hidden = !isWorking;
  for (const part of form.querySelectorAll("[data-idle]")) part.hidden = isWorking;
};

document.addEventListener("submit", ({ target }) => "working" in target.dataset && showWorking(target, true));
// The Back button restores the page as it was left.
window.addEventListener("pageshow", () => document.querySelectorAll("[data-working]").forEach((form) => showWorking(form, false)));
