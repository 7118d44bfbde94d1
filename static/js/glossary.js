// A rule's name opens its summary in place. After a refusal or a lapsed session, the link is followed as usual.

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a.term");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const response = await fetch(link.href, { headers: { "HX-Request": "true" } }).catch(() => null);
  if (!response) return void (document.querySelector(".offline").hidden = false);
  if (!response.ok || response.redirected) return location.assign(link.href);
  const sheet = Object.assign(document.createElement("dialog"), { className: "term-sheet" });
  sheet.innerHTML = await response.text();
  sheet.setAttribute("aria-labelledby", "term-name");
  sheet.addEventListener("close", () => sheet.remove());
  sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());
  document.querySelector(".term-sheet")?.remove();
  document.body.append(sheet);
  sheet.showModal();
});
