// The service worker. A new version takes over once every tab of the old one has closed, so a
// page never meets another version's files.

declare const self: ServiceWorkerGlobalScope;
declare const FILES: string[];
declare const TRANSLATIONS: Record<string, string>;
declare const VERSION: string;

const HOME = self.registration.scope;
const CACHE = `${HOME} ${VERSION}`;
/** The page is asked for by its folder, since some hosts redirect its name there. */
const ADDRESSES = FILES.map((file) => HOME + file.replace("index.html", ""));
const ON_DEMAND = Object.values(TRANSLATIONS).map((file) => HOME + file);

async function store(): Promise<void> {
  const addresses = [...ADDRESSES];
  // The page fetched its translation before this worker could see that.
  for (const [language, file] of Object.entries(TRANSLATIONS))
    if (navigator.languages.some((tag) => tag.startsWith(language))) addresses.push(HOME + file);
  const cache = await caches.open(CACHE);
  // A static host may let the browser keep an older page, which names other files.
  await cache.addAll(addresses.map((address) => new Request(address, { cache: "no-cache" })));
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
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && ON_DEMAND.includes(address)) {
    const cache = await caches.open(CACHE);
    await cache.put(address, response.clone()).catch(console.warn);
  }
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const asked = origin + pathname;
  const address = asked === `${HOME}index.html` || asked.startsWith(`${HOME}g/`) ? HOME : asked;
  if ([...ADDRESSES, ...ON_DEMAND].includes(address))
    event.respondWith(answer(address, event.request));
});

export {};
