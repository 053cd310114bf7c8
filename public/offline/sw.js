// Keeps the whole app for use with no network. The `site` program puts BUILD, FILES and TRANSLATIONS above this.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `parlour:${scope}:`;
const CURRENT = PREFIX + BUILD;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** Adds a language that is in use to what is kept. @type {(language: string) => Promise<void>} */
async function keep(language) {
  const cache = await caches.open(CURRENT);
  // If the network has gone, the page asks again on its next visit.
  for (const name of TRANSLATIONS[language] ?? []) if (!(await cache.match(name))) await cache.add(name).catch(() => {});
}

/** The languages that any build has kept. @type {() => Promise<string[]>} */
async function keptLanguages() {
  const kept = (await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()))).flat();
  return Object.keys(TRANSLATIONS).filter((language) => kept.some(({ url }) => url.startsWith(`${scope}whole_${language}-`)));
}

async function install() {
  // A stamped name never changes its contents, so the browser's cache can be trusted with it.
  const responses = await Promise.all(FILES.map((name) => fetch(name, { cache: name.includes(BUILD) ? "default" : "reload" }).catch(() => Response.error())));
  const page = await responses[FILES.indexOf("index.html")].clone().text();
  // The app works without its icons, its manifest or the example notes, and some hosts refuse those.
  const lacksNeeded = FILES.some((name, at) => name.includes(BUILD) && !responses[at].ok);
  if (lacksNeeded || !page.includes(BUILD)) throw new Error("The site is being replaced");
  const cache = await caches.open(CURRENT);
  /** Some hosts redirect index.html, and a navigation refuses a response that remembers it. @type {(response: Response) => Response} */
  const plain = ({ body, headers }) => new Response(body, { headers: { "content-type": headers.get("content-type") ?? "" } });
  await Promise.all(responses.map((response, at) => response.ok && cache.put(FILES[at], plain(response))));
  await Promise.all((await keptLanguages()).map(keep));
  await worker.skipWaiting();
}

/** An open page of an older build still finds its own stamped files. @type {(request: Request) => Promise<Response>} */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  for (const cacheName of [CURRENT, ...(await ownCaches())]) {
    const kept = await caches.match(url, { cacheName });
    if (kept) return kept;
  }
  return fetch(request);
}

/** Older builds go once the only open page is of this one. @type {(build: unknown) => Promise<void>} */
async function tidy(build) {
  if (build !== BUILD || (await worker.clients.matchAll()).length > 1) return;
  const names = await ownCaches();
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CURRENT))).map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(event.data?.language ? keep(event.data.language) : tidy(event.data)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
