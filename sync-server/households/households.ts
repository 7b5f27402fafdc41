import { randomId } from '@server/secret';
import type { Database } from '@server/storage/schema';

/** Gives a user who is in no household a new one of their own. */
export async function foundHousehold(db: Database, userId: string, now: number) {
  const id = randomId();
  await db
    .insertInto('households')
    .values({ id, epoch: 1, epoch_reason: 'created', created_at: now })
    .execute();
  await db
    .insertInto('members')
    .values({ user_id: userId, household_id: id, role: 'owner', joined_at: now })
    .execute();
}
