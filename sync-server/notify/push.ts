import { createECDH } from 'node:crypto';
import type { PushMessage } from '@shared/protocol/reminders';
import type { Context } from '@server/context';
import type { Settings } from '@server/settings';
import type { Tables } from '@server/storage/schema';

const TIMEOUT_MS = 10_000;
const KEEP_SECONDS = { reminder: 24 * 3600, warning: 3600 };
const BROWSERS_SERVICES =
  /^https:\/\/(fcm\.googleapis\.com|([\w-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;
const GONE = [404, 410];

export type Subscription = Tables['push_subscriptions'];

/** An endpoint comes from a user, so without this the server could be aimed at any address. */
export function isPushService(endpoint: string, { HOLDFAST_PUSH_HOSTS }: Settings): boolean {
  const { origin, username } = new URL(endpoint);
  const named = HOLDFAST_PUSH_HOSTS.map((host) =>
    (host.includes('://') ? host : `https://${host}`).replace(/\/$/, ''),
  );
  const isEncrypted =
    origin.startsWith('https:') ||
    /^http:\/\/(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/.test(origin);
  return (
    username === '' && isEncrypted && (BROWSERS_SERVICES.test(origin) || named.includes(origin))
  );
}

/** Derived from the server's secret, so every server of one installation has the same pair. */
export function vapidKeys({ secret }: Context) {
  const privateKey = secret.key('web push');
  const pair = createECDH('prime256v1');
  pair.setPrivateKey(privateKey);
  return {
    publicKey: pair.getPublicKey('base64url'),
    privateKey: privateKey.toString('base64url'),
  };
}

function contactOf({ HOLDFAST_OPERATOR_EMAIL, HOLDFAST_PUBLIC_URL }: Settings) {
  if (HOLDFAST_OPERATOR_EMAIL) return `mailto:${HOLDFAST_OPERATOR_EMAIL}`;
  return HOLDFAST_PUBLIC_URL?.startsWith('https:')
    ? HOLDFAST_PUBLIC_URL
    : 'mailto:operator@holdfast.invalid';
}

/** False when the subscription is dead, which also drops it. Rejects when it is worth trying again. */
export async function sendPush(
  context: Context,
  { endpoint, p256dh, auth }: Subscription,
  message: PushMessage,
): Promise<boolean> {
  if (isPushService(endpoint, context.settings)) {
    const { generateRequestDetails } = await import('web-push');
    const { headers, body } = generateRequestDetails(
      { endpoint, keys: { p256dh, auth } },
      JSON.stringify(message),
      {
        vapidDetails: { subject: contactOf(context.settings), ...vapidKeys(context) },
        TTL: message.isUrgent ? KEEP_SECONDS.warning : KEEP_SECONDS.reminder,
        urgency: message.isUrgent ? 'high' : 'normal',
      },
    );
    const response = await fetch(endpoint, {
      method: 'POST',
      headers,
      body,
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    if (response.ok) return true;
    if (!GONE.includes(response.status))
      throw new Error(`The push service answered ${response.status}.`);
  }
  await context.db.deleteFrom('push_subscriptions').where('endpoint', '=', endpoint).execute();
  return false;
}
