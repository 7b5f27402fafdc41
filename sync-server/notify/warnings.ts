import { DAY_MS } from '@shared/calendar';
import type { Context } from '@server/context';
import { hashToken } from '@server/secret';
import { householdAlerts } from '@server/weather/household-alerts';
import { recipientOf, WARNING_PREFIX } from './morning';
import { sendPush, type Subscription } from './push';
import { sendOnce } from './send-once';

/** Longer than any warning stays in force. */
const REMEMBERED_MS = 90 * DAY_MS;
const HOUSEHOLDS_AT_ONCE = 8;
const BODY_LENGTH = 500;

async function warn(context: Context, householdId: string, subscriptions: Subscription[]) {
  const { alerts } = await householdAlerts(context, householdId);
  for (const { key, event, headline, instruction } of alerts.filter(
    ({ level }) => level === 'warning',
  )) {
    const body = `${headline} ${instruction ?? ''}`.trim().slice(0, BODY_LENGTH);
    const message = { title: event.slice(0, 100), body, path: '/app/scenarios', isUrgent: true };
    const once = [{ key: WARNING_PREFIX + hashToken(key) }];
    await Promise.all(
      subscriptions.map((each) =>
        sendOnce(context, recipientOf(each), once, () => sendPush(context, each, message)),
      ),
    );
  }
}

/** Official warnings go out at any hour, once for each chain of updates. */
export async function pushWarnings(context: Context, signal?: AbortSignal) {
  const { db, log, now } = context;
  const subscriptions = await db
    .selectFrom('push_subscriptions')
    .innerJoin('members', 'members.user_id', 'push_subscriptions.user_id')
    .selectAll('push_subscriptions')
    .select('household_id')
    .execute();
  const byHousehold = new Map<string, Subscription[]>();
  for (const each of subscriptions)
    byHousehold.set(each.household_id, [...(byHousehold.get(each.household_id) ?? []), each]);

  // One iterator shared by several workers, so that a slow answer for one place holds up few others.
  const waiting = byHousehold.entries();
  const work = async () => {
    for (const [householdId, theirs] of waiting) {
      if (!signal?.aborted)
        await warn(context, householdId, theirs).catch((err: unknown) =>
          log.error({ err, householdId }, 'warnings failed'),
        );
    }
  };
  await Promise.all(Array.from({ length: HOUSEHOLDS_AT_ONCE }, work));
  await db
    .deleteFrom('reminders_sent')
    .where('key', 'like', `${WARNING_PREFIX}%`)
    .where('sent_at', '<', now() - REMEMBERED_MS)
    .execute();
}
