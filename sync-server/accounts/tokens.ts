import { hashToken, randomToken } from '@server/secret';
import type { Database } from '@server/storage/schema';

const HOUR_MS = 3_600_000;

const LIFETIME_HOURS = { setup: 7 * 24 };

type Purpose = keyof typeof LIFETIME_HOURS;

interface Store {
  db: Database;
  now: () => number;
}

/** A single-use token for a link. Only its hash is kept. */
export async function issueToken({ db, now }: Store, purpose: Purpose, userId: string | null) {
  const token = randomToken();
  const expiresAt = now() + LIFETIME_HOURS[purpose] * HOUR_MS;
  await db
    .insertInto('tokens')
    .values({ hash: hashToken(token), purpose, user_id: userId, expires_at: expiresAt })
    .execute();
  return { token, expiresAt };
}

/** Spends the token. Undefined when it is unknown, used or expired. */
export const redeemToken = ({ db, now }: Store, purpose: Purpose, token: string) =>
  db
    .deleteFrom('tokens')
    .where('hash', '=', hashToken(token))
    .where('purpose', '=', purpose)
    .where('expires_at', '>', now())
    .returning('user_id as userId')
    .executeTakeFirst();
