/**
 * Keeps the page for use offline. Each build has a cache of its own, and takes over as soon as that
 * is whole. A tab that is open goes on with the build that it began with, whose cache stays until no
 * tab can need it.
 */

declare const self: ServiceWorkerGlobalScope;

/** `build/offline.ts` writes it above this script. */
declare const BUILD: {
  version: string;
  /** The script that `index.html` loads. */
  entry: string;
  /** The files whose names change with their content, each with its digest. */
  assets: Record<string, string>;
  /** The rest, but for `index.html`. */
  others: string[];
};

const SCOPE = self.registration.scope;
/** Other copies of the page may share our site, and so our storage. */
const PREFIX = `sudoku ${SCOPE} `;
const CACHE = PREFIX + BUILD.version;
const INDEX = "index.html";

self.addEventListener("install", (event) => {
  event.waitUntil(store().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

// Each tab that starts sends the address of its script.
self.addEventListener("message", (event) => {
  if (event.data === SCOPE + BUILD.entry) event.waitUntil(forgetOtherBuilds());
});

/** It fails while the host has only a part of this build. The browser tries again on the next visit. */
async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  const assets = Object.entries(BUILD.assets).map(async ([file, integrity]) => {
    const kept = await caches.match(file, { ignoreVary: true });
    await (kept ? cache.put(file, kept) : cache.add(new Request(file, { integrity })));
  });
  const others = BUILD.others.map((file) => cache.add(new Request(file, { cache: "no-cache" })));
  await Promise.all([...assets, ...others]);

  const index = await fetch(INDEX, { cache: "no-cache" });
  const html = await index.text();
  if (!html.includes(BUILD.entry)) throw new Error(`The host's ${INDEX} is of another build.`);
  // A new response, as many hosts redirect `index.html`, and a browser shows no stored redirect.
  await cache.put(INDEX, new Response(html, { headers: index.headers }));
}

async function answer(request: Request): Promise<Response> {
  const [address = ""] = request.url.split(/[?#]/);
  const file = address === SCOPE ? INDEX : address;
  const kept =
    (await caches.match(file, { ignoreVary: true, cacheName: CACHE })) ??
    (await caches.match(file, { ignoreVary: true }));
  return kept ?? fetch(request);
}

/** Called for a tab of this build. If it is the only tab, nothing needs another build. */
async function forgetOtherBuilds(): Promise<void> {
  const [tabs, names] = await Promise.all([self.clients.matchAll(), caches.keys()]);
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  const others = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}
