// While a form with data-working is busy, asks the address in that attribute how far its job has got.

const BETWEEN_ASKS = 400;

on("submit", "[data-working]", async (form, event) => {
  while (form.ariaBusy === "true" && !event.defaultPrevented) {
    await new Promise((resume) => setTimeout(resume, BETWEEN_ASKS));
    const { words, share } = await fetch(form.dataset.working).then((answer) => answer.json()).catch(() => ({}));
    if (!words) continue;
    form.querySelector("[data-busy] span").textContent = words;
    form.querySelector("[data-busy] progress").value = share;
  }
});
