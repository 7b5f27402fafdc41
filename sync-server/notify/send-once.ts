import { inGroups } from '@shared/groups';
import type { Context } from '@server/context';

const KEYS_PER_QUERY = 1000;

export interface Recipient {
  userId: string;
  channel: string;
}

const sentTo = ({ db }: Context, { userId, channel }: Recipient) =>
  db.deleteFrom('reminders_sent').where('user_id', '=', userId).where('channel', '=', channel);

export async function forget(context: Context, recipient: Recipient, keys: string[]) {
  for (const group of inGroups(keys, KEYS_PER_QUERY))
    await sentTo(context, recipient).where('key', 'in', group).execute();
}

export async function keysSentTo(
  { db }: Context,
  { userId, channel }: Recipient,
): Promise<Set<string>> {
  const rows = await db
    .selectFrom('reminders_sent')
    .select('key')
    .where('user_id', '=', userId)
    .where('channel', '=', channel)
    .execute();
  return new Set(rows.map(({ key }) => key));
}

/**
 * Sends whatever this recipient has not had. The record comes first, so that a restart or a second server
 * never repeats one, and is taken back on failure, so that an outage loses none. False means "try again".
 */
export async function sendOnce<Keyed extends { key: string }>(
  context: Context,
  recipient: Recipient,
  candidates: readonly Keyed[],
  send: (fresh: Keyed[]) => Promise<unknown>,
): Promise<boolean> {
  const claimed = new Set<string>();
  for (const group of inGroups(
    candidates.map(({ key }) => key),
    KEYS_PER_QUERY,
  )) {
    const rows = group.map((key) => ({
      user_id: recipient.userId,
      channel: recipient.channel,
      key,
      sent_at: context.now(),
    }));
    const won = await context.db
      .insertInto('reminders_sent')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .returning('key')
      .execute();
    for (const { key } of won) claimed.add(key);
  }
  try {
    if (claimed.size > 0) await send(candidates.filter(({ key }) => claimed.has(key)));
    return true;
  } catch (error) {
    context.log.warn(
      { userId: recipient.userId, code: (error as NodeJS.ErrnoException).code },
      'reminder not sent; it will be tried again',
    );
    await forget(context, recipient, [...claimed]);
    return false;
  }
}
