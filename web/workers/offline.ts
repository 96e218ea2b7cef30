// The service worker. A new version takes over once every tab of the old one has closed, so a
// page never meets another version's files.

declare const self: ServiceWorkerGlobalScope;
declare const FILES: string[];
declare const VERSION: string;

const HOME = self.registration.scope;
const CACHE = `${HOME} ${VERSION}`;
/** The page is asked for by its folder, since some hosts redirect its name there. */
const ADDRESSES = FILES.map((file) => HOME + file.replace("index.html", ""));

async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  // A static host may let the browser keep an older page, which names other files.
  await cache.addAll(ADDRESSES.map((address) => new Request(address, { cache: "no-cache" })));
}

/** Other sites may share the origin, and its caches. A bare hash is the name of the first release's. */
function isOurs(name: string): boolean {
  return (
    name.startsWith(`${HOME} `) || (HOME === `${location.origin}/` && /^[\da-f]{64}$/.test(name))
  );
}

async function takeOver(): Promise<void> {
  const old = (await caches.keys()).filter((name) => isOurs(name) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(address: string, request: Request): Promise<Response> {
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const asked = origin + pathname;
  const address = asked === `${HOME}index.html` || asked.startsWith(`${HOME}g/`) ? HOME : asked;
  if (ADDRESSES.includes(address)) event.respondWith(answer(address, event.request));
});

export {};
