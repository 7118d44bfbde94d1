// The service worker. It asks the site first, and answers from its copies when the site is silent or slow.
// scenarios/offline/worker.py defines SITE and loads this. The outbox is the pages' own, and no version touches it.

const FILES = `files ${SITE.version}`;
const PATIENCE_MS = { GET: 4000, POST: 15_000 };
const GATEWAY_ERRORS = [502, 503, 504, 530]; // a tunnel or a proxy answers so for a site that is off
const LATE_ANSWER_KEPT_MS = 30_000;
const lateAnswers = new Map(); // by address, the site's answers to pages that a copy was shown in place of
let standingIn = null; // the blank that a request was just sent to, and any address whose answer it awaits
let prefetching = Promise.resolve();

self.addEventListener("install", (event) => {
  const keep = caches.open(FILES).then((cache) => cache.addAll([...SITE.files, SITE.unreachable].map(toFreshRequest)));
  event.waitUntil(keep.then(() => self.skipWaiting()));
});

// A file whose address has no hash in it may have changed since the browser cached it.
function toFreshRequest(address) {
  return new Request(address, { cache: /\.[0-9a-f]{12}\./.test(address) ? "default" : "no-cache" });
}

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => event.waitUntil(event.data.awaited ? reportLateAnswer(event) : updateCopies(event)));

// Tells a copy, once that is known, whether the site has answered after all.
async function reportLateAnswer({ data, ports }) {
  const late = lateAnswers.get(data.awaited);
  const hasArrived = isFromSite(await late?.answer);
  ports[0].postMessage({ hasArrived, isOutdated: late?.isOutdated });
}

function updateCopies(event) {
  prefetching = prefetching.then(async () => {
    await prefetch(event.data.manifest);
    // Only now, since the copies of an older version need its files.
    const older = (await caches.keys()).filter((name) => name.startsWith("files ") && name !== FILES);
    if (!(self.registration.installing || self.registration.waiting)) await Promise.all(older.map((name) => caches.delete(name)));
    event.source.postMessage("current");
  }).catch((error) => event.source.postMessage(`interrupted: ${error.message}`)); // the next visit carries on
  return prefetching;
}

async function getFile(request) {
  const current = await caches.match(request, { cacheName: FILES, ignoreVary: true });
  if (current) return current;
  const response = await fetch(request).catch(() => null);
  return response?.ok ? response : ((await caches.match(request, { ignoreVary: true })) ?? response ?? Response.error());
}

async function askSite(request) {
  const response = await fetch(request);
  if (response.headers.has("X-Account")) await Copies.setAccount(response.headers.get("X-Account"));
  return response;
}

function isFromSite(response) {
  return Boolean(response) && !GATEWAY_ERRORS.includes(response.status);
}

// Asking a slow site again would only bring the copy again, so its answer is kept for the next visit to that address.
function keepLateAnswer(address, answer) {
  const late = { answer, response: null, isOutdated: false };
  lateAnswers.set(address, late);
  answer.then((response) => {
    if (isFromSite(response)) late.response = response;
    setTimeout(() => lateAnswers.get(address) === late && lateAnswers.delete(address), LATE_ANSWER_KEPT_MS);
  });
}

function takeLateAnswer(address) {
  const late = lateAnswers.get(address);
  lateAnswers.delete(address);
  return late?.isOutdated ? null : late?.response;
}

async function getPage(request) {
  const isVisit = request.mode === "navigate" && request.method === "GET";
  if (isVisit && standingIn?.blank === request.url) {
    const { awaited } = standingIn;
    standingIn = null;
    const copy = await Copies.find(request, awaited);
    if (copy) return copy;
  }
  const late = isVisit && takeLateAnswer(request.url);
  if (late) return late;

  const spare = request.clone();
  const asking = askSite(request).catch(() => null);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS[request.method], "slow"));
  const response = await Promise.race([asking, patience]);
  const isSlow = response === "slow";
  if (!isSlow && isFromSite(response)) return response;

  const awaited = isSlow && isVisit ? request.url : "";
  const copy = await Copies.find(spare, awaited);
  const blank = !copy && request.mode === "navigate" && (await Copies.findStandIn(spare));
  if (awaited && (copy || blank)) keepLateAnswer(awaited, asking);
  if (blank) standingIn = { blank, awaited };
  const found = blank ? Response.redirect(blank, 303) : (copy ?? (await asking));
  if (found) return found;
  return request.mode === "navigate" ? caches.match(SITE.unreachable, { cacheName: FILES, ignoreVary: true }) : Response.error();
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const isGet = request.method === "GET";
  const isPlainForm = request.headers.get("Content-Type")?.startsWith("application/x-www-form-urlencoded");
  if (!isGet) for (const late of lateAnswers.values()) late.isOutdated = true; // it may be from before this save
  // A game's polling stores nothing, and has a patience of its own.
  if (origin !== location.origin || (request.cache === "no-store" && request.mode !== "navigate")) return;
  if (isGet && pathname.startsWith("/static/")) event.respondWith(getFile(request));
  else if (request.mode === "navigate" ? isGet || isPlainForm : isGet && !request.destination) event.respondWith(getPage(request));
});
