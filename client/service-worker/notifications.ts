import type { PushMessage } from '@shared/protocol/reminders';

declare const self: ServiceWorkerGlobalScope;

export function showPushed(event: PushEvent) {
  if (event.data === null) return;
  const { title, body, path, isUrgent } = event.data.json() as PushMessage;
  event.waitUntil(
    self.registration.showNotification(title, {
      body,
      data: path,
      icon: '/icon-192.png',
      requireInteraction: isUrgent,
    }),
  );
}

async function openPage(path: string) {
  const [open] = await self.clients.matchAll({ type: 'window' });
  if (open === undefined) return self.clients.openWindow(path);
  await open.navigate(path);
  return open.focus();
}

export function followNotification(event: NotificationEvent) {
  const path: unknown = event.notification.data;
  event.notification.close();
  event.waitUntil(openPage(typeof path === 'string' && path.startsWith('/app') ? path : '/app'));
}
