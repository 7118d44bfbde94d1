// The copies of pages that the service worker keeps. Each account has a cache, and only the current one's is read.
// Its index says, by address, which version each copy is and when that was last known to be current.

globalThis.Copies = (() => {
  const INDEX = "/?index";
  const ACCOUNT = "/?account";
  const nameOf = (account) => `pages ${account}`;

  async function getAccount() {
    return (await caches.match(ACCOUNT, { cacheName: "account" }))?.text() ?? "";
  }

  // Whoever the site last answered to is current. With "", nobody is signed in.
  async function setAccount(account) {
    if (account === (await getAccount())) return;
    await (await caches.open("account")).put(ACCOUNT, new Response(account));
    const others = (await caches.keys()).filter((name) => name.startsWith("pages ") && name !== nameOf(account));
    await Promise.all(others.map((name) => caches.delete(name)));
  }

  async function open() {
    const account = await getAccount();
    if (!account) return null;
    const cache = await caches.open(nameOf(account));
    const index = (await (await cache.match(INDEX))?.json()) ?? { copies: {}, standIns: {} };
    return { account, cache, ...index };
  }

  function saveIndex({ cache, copies, standIns }) {
    return cache.put(INDEX, new Response(JSON.stringify({ copies, standIns })));
  }

  // A response with that text and the other's headers, less those about how it travelled.
  function withText(response, text) {
    const headers = new Headers(response.headers);
    for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
    return new Response(text, { headers });
  }

  async function read(kept, address, isPage, awaited) {
    const copy = kept.copies[address];
    if (!copy || copy.isPage !== isPage) return null;
    if (copy.leadsTo) return Response.redirect(copy.leadsTo, 303);
    const response = await kept.cache.match(address);
    if (!(response && isPage)) return response;
    const marks = `data-kept-at="${copy.at}"${awaited ? ` data-awaited="${encodeURIComponent(awaited)}"` : ""}`;
    return withText(response, (await response.text()).replace("<html", `<html ${marks}`));
  }

  // The copy that answers a GET, or null. A page is marked with the `awaited` address, whose answer may yet come.
  async function find(request, awaited) {
    const kept = await open();
    const { pathname, search } = new URL(request.url);
    if (!kept || request.method !== "GET") return null;
    return request.mode === "navigate" ? read(kept, pathname, true, awaited) : read(kept, pathname + search, false);
  }

  // The address of the blank page that takes the place of a game's, with the fields to fill it in from, or null.
  async function findStandIn(request) {
    const { pathname, search } = new URL(request.url);
    const fields = new URLSearchParams(request.method === "POST" ? await request.text() : search);
    const standIns = Object.assign({}, ...Object.values((await open())?.standIns ?? {}));
    const address = standIns[`${pathname}?warband=${fields.get("warband")}`] ?? standIns[pathname];
    if (!address) return null;
    const url = new URL(address, location.origin);
    for (const [name, value] of fields) if (name !== "csrfmiddlewaretoken") url.searchParams.append(name, value);
    return url.href;
  }

  return { setAccount, open, saveIndex, withText, find, findStandIn };
})();
