import { sql } from 'kysely';
import { MINUTE_MS } from '@shared/calendar';
import { counted } from '@shared/text';
import type { Context } from '@server/context';
import { hashToken } from '@server/secret';
import { HttpError } from './errors';

export interface RateLimit {
  name: string;
  tries: number;
  minutes: number;
}

const keyOf = (limit: RateLimit, subject: string) => hashToken(`${limit.name} ${subject}`);

/** Counts one try before it is made, in the database, so parallel tries and other servers share the count. */
export async function spend({ db, now }: Context, limit: RateLimit, subject = '') {
  const resetsAt = now() + limit.minutes * MINUTE_MS;
  const lapsed = sql`rate_limits.resets_at <= ${now()}`;
  const { hits, resets_at } = await db
    .insertInto('rate_limits')
    .values({ key: keyOf(limit, subject), hits: 1, resets_at: resetsAt })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        hits: sql`case when ${lapsed} then 1 else rate_limits.hits + 1 end`,
        resets_at: sql`case when ${lapsed} then ${resetsAt} else rate_limits.resets_at end`,
      }),
    )
    .returning(['hits', 'resets_at'])
    .executeTakeFirstOrThrow();
  if (hits <= limit.tries) return;
  const wait = counted(Math.ceil((resets_at - now()) / MINUTE_MS), 'minute');
  throw new HttpError(429, 'rate-limited', `Too many tries. Please wait ${wait} and try again.`);
}

/** Gives back a try that turned out to be honest. */
export async function refund({ db }: Context, limit: RateLimit, subject = '') {
  await db
    .updateTable('rate_limits')
    .set({ hits: sql`hits - 1` })
    .where('key', '=', keyOf(limit, subject))
    .execute();
}
