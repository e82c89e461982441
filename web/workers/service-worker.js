// Keeps the full page playable offline. scripts/assemble.js fills in the release and its files.

const RELEASE = "__RELEASE__";
const FILES = "__FILES__".split(" ").map((path) => `${RELEASE}/${path}`);
const SLOW_NETWORK_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `damas ${scope} `;
const CACHE = PREFIX + RELEASE;

async function install() {
  const page = await fetch(scope + "index.html", { cache: "no-cache" });
  // Halfway through a deploy the page can belong to another release. The next visit tries again.
  const html = await page.text();
  if (!html.includes(RELEASE)) throw new Error("index.html is of another release");
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES, "manifest.webmanifest"]);
  await cache.put(scope, new Response(html, { headers: page.headers }));
  await worker.skipWaiting();
}

// The release before this one stays, for the tabs that still run it.
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The network's answer, so that a deploy shows at once, or else this release's copy.
 * @type {(request: Request, address: string) => Promise<Response>}
 */
async function fresh(request, address) {
  const copy = await caches.match(address, { cacheName: CACHE });
  if (!copy) return fetch(request);
  const network = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status < 500 ? response : copy),
    () => copy,
  );
  return Promise.race([network, new Promise((give) => setTimeout(give, SLOW_NETWORK_MS, copy))]);
}

/** @type {(request: Request) => Promise<Response>} */
const immutable = async (request) =>
  (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  if (request.method !== "GET") return;
  if (address.startsWith(`${scope}release-`)) {
    event.respondWith(immutable(request));
  } else if (address === scope || address === `${scope}manifest.webmanifest`) {
    event.respondWith(fresh(request, address));
  }
});
