// On every signed-in page: the badge of what is waiting, the age of a kept copy, the service worker, and signing out.

(() => {
  const { site } = Outbox;
  const SETTLED_MS = 1000; // a page that is left sooner asks for nothing
  const DAYS_KEPT = 30;
  const keptAt = Number(document.documentElement.dataset.keptAt);

  function drawBadge() {
    const badge = document.getElementById("outbox-badge");
    const { commands, pause } = Outbox;
    const isHeld = commands.some((each) => each.held);
    // A tap that is merely on its way is no news.
    const isLate = pause || keptAt || !document.querySelector(".offline").hidden;
    badge.hidden = !(isHeld || (isLate && commands.length));
    badge.classList.toggle("held", isHeld || Boolean(pause));
    badge.textContent = `${commands.length} ${isHeld ? "held: needs you" : pause ? "waiting: sign in" : "waiting"}`;
  }
  for (const type of ["change", "unreachable"]) document.addEventListener(`outbox:${type}`, drawBadge);
  Outbox.ready.then(drawBadge);

  function describeAge(ms) {
    const [unit, length] = [["day", 864e5], ["hour", 36e5], ["minute", 6e4]].find(([, each]) => ms >= each) ?? [];
    return unit ? new Intl.RelativeTimeFormat("en").format(-Math.floor(ms / length), unit) : "a moment ago";
  }

  // The site's own page takes the place of a copy that is untouched, and is offered on one that is in use.
  async function awaitFreshPage(note, address) {
    const reason = note.querySelector("span");
    const noAnswer = reason.textContent;
    reason.textContent = "The site is slow to answer.";
    let isInUse = scrollY > 0;
    for (const type of ["pointerdown", "keydown", "wheel"]) window.addEventListener(type, () => (isInUse = true), true);
    const { port1, port2 } = new MessageChannel();
    navigator.serviceWorker.controller.postMessage({ awaited: address }, [port2]);
    const { hasArrived, isOutdated } = await new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
    reason.textContent = hasArrived ? "The site has now answered." : noAnswer;
    if (!hasArrived) return;
    // Going to the address that is open would only scroll, if it has a fragment.
    const show = () => (address === location.href ? location.reload() : location.replace(address));
    // An outdated answer has to be asked for again, and doing that unbidden could go round for ever.
    if (isInUse || isOutdated) Object.assign(note.querySelector("button"), { hidden: false, onclick: show });
    else show();
  }

  if (keptAt) {
    const note = document.getElementById("kept-copy");
    const { awaited } = document.documentElement.dataset;
    if (awaited) awaitFreshPage(note, decodeURIComponent(awaited));
    note.querySelector("time").textContent = describeAge(Date.now() - keptAt);
    note.hidden = false;
    // Every opening of a copy has the same token, and a real second save would be taken for a repeat of the first.
    const once = Outbox.newId();
    for (const input of document.querySelectorAll("input[name=once]")) input.value = once;
  }

  // There is no service worker on a club's plain-HTTP network.
  if (isSecureContext && navigator.serviceWorker && site.manifest) {
    const prefetch = () => navigator.serviceWorker.ready.then(({ active }) => {
      if (!document.hidden) active.postMessage({ manifest: site.manifest });
    });
    navigator.serviceWorker.onmessage = ({ data }) => (document.documentElement.dataset.copies = data);
    // A new version makes every copy stale. The first needs no second asking, since `ready` waits for it.
    if (navigator.serviceWorker.controller) navigator.serviceWorker.oncontrollerchange = prefetch;
    navigator.serviceWorker.register(site.worker).catch(() => {}); // with no signal, the one in place carries on
    setTimeout(prefetch, SETTLED_MS);
    window.addEventListener("online", prefetch);
  }

  async function forgetAccount() {
    const mine = new RegExp(`^(draft|dice):${document.body.dataset.account}:`);
    for (const key of Object.keys(localStorage)) if (mine.test(key)) localStorage.removeItem(key);
    sessionStorage.clear();
    if (isSecureContext) await caches.delete(`pages ${site.account}`);
    await new Promise((resolve) => {
      Object.assign(indexedDB.deleteDatabase(site.account), { onsuccess: resolve, onerror: resolve });
    });
  }

  on("submit", "#sign-out", async (form, event) => {
    event.preventDefault();
    const isSure = event.submitter?.name === "anyway";
    if (!isSure) await Outbox.send();
    const warning = document.getElementById("unsent");
    if (Outbox.commands.length && !isSure) {
      warning.querySelector("b").textContent = Outbox.commands.length;
      warning.hidden = false;
      return;
    }
    await forgetAccount();
    form.submit();
  });

  Outbox.ready.then(() => {
    const isOld = (game) => Date.now() - Date.parse(game.date) > DAYS_KEPT * 864e5;
    const done = Outbox.games.filter((game) => isOld(game) && !Outbox.commands.some((each) => each.game.id === game.id));
    if (done.length) Outbox.forgetGames(done);
  });
})();
