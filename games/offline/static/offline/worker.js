/** The service worker. It serves one complete version of the pages from its cache, so a weak signal never delays it. */

/**
 * @typedef {object} Shell set by the view that serves the worker
 * @property {string} version changes whenever any of the files does
 * @property {string[]} files
 * @property {Record<string, Record<string, string>>} rules for each rules page of the site, by language its stand-ins
 */
const worker = /** @type {ServiceWorkerGlobalScope & {SHELL: Shell}} */ (/** @type {unknown} */ (self));
const { version, files, rules } = worker.SHELL;
const copies = Object.values(rules).flatMap(Object.values);
const PREFIX = "wordhub.table.";
const CACHE = PREFIX + version;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([...files, ...copies].map((url) => new Request(url, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
  // An open page is of the old version, whose rules on words may be laxer. A reload loses nothing of a round.
  // Not awaited: the reload is answered only once this has returned.
  if (outdated.length)
    for (const client of await worker.clients.matchAll({ type: "window" })) client.navigate(client.url);
}

/** @param {string} url */
async function answer(url) {
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(url);
}

/** @param {FetchEvent} event */
function addMissingSlash(event) {
  const url = new URL(event.request.url);
  url.pathname += "/";
  if (files.includes(url.pathname) || url.pathname in rules) event.respondWith(Response.redirect(url));
}

/** @param {FetchEvent} event */
function serve(event) {
  const { pathname, search } = new URL(event.request.url);
  const copy = rules[pathname]?.[navigator.language.split("-")[0]] ?? rules[pathname]?.en;
  if (files.includes(pathname)) event.respondWith(answer(pathname));
  else if (copies.includes(pathname + search)) event.respondWith(answer(pathname + search));
  else if (copy) event.respondWith(fetch(event.request).catch(() => answer(copy)));
}

worker.addEventListener("fetch", addMissingSlash);
// The registration for the folder's address without its slash only redirects.
if (worker.registration.scope.endsWith("/")) {
  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(activate()));
  worker.addEventListener("fetch", serve);
}
