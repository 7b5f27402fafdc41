import {
  cleanupOutdatedCaches,
  createHandlerBoundToURL,
  precacheAndRoute,
} from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { SPEECH_CACHE } from '@client/adapters/speech-cache';
import { followNotification, showPushed } from './notifications';

declare const self: ServiceWorkerGlobalScope;

precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();

// Every route starts from the cache, so a dead or hanging server delays nothing.
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('/index.html'), { denylist: [/^\/(api|healthz)\b/] }),
);

registerRoute(
  /\/assets\/speech-worker-/,
  async ({ request }) =>
    (await caches.match(request.url, { cacheName: SPEECH_CACHE, ignoreVary: true })) ??
    fetch(request),
);

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('push', showPushed);
self.addEventListener('notificationclick', followNotification);

self.addEventListener('message', (event) => {
  const { type } = event.data as { type?: string };
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (type === 'CLAIM') void self.clients.claim();
});
