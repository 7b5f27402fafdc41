import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

/** Workbox would delete the last version's files on activation, while its tabs still load screens by their old names. */
export const precache = new PrecacheController();
const { cacheName } = precache.strategy;

export function servePrecache() {
  precache.addToCacheList(self.__WB_MANIFEST);
  self.addEventListener('install', (event) => void precache.install(event));
  registerRoute(new PrecacheRoute(precache));
  registerRoute(
    /\/assets\/(?!ort-|speech-worker-)/,
    async ({ request }) =>
      (await caches.match(request.url, { cacheName, ignoreSearch: true, ignoreVary: true })) ??
      fetch(request),
  );
}

/** Frees earlier versions once the tab that started from `script` is the only one, and runs this version. */
export async function dropEarlierVersions(script: string) {
  const cache = await caches.open(cacheName);
  const stored = await cache.keys();
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  // The next version's files are in the same cache.
  const isUpdating = self.registration.installing ?? self.registration.waiting;
  if (tabs.length > 1 || isUpdating || !precache.getCacheKeyForURL(script)) return;
  const current = new Set(precache.getURLsToCacheKeys().values());
  await Promise.all(stored.filter(({ url }) => !current.has(url)).map((old) => cache.delete(old)));
}
