import type { ReminderSwitches } from '@shared/protocol/reminders';
import { flag, type Database } from '@server/storage/schema';

/** Everything is on until a member turns it off. */
export async function switchesOf(db: Database, userId: string): Promise<ReminderSwitches> {
  const row = await db
    .selectFrom('reminder_switches')
    .selectAll()
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return {
    email: row?.email !== 0,
    expiring: row?.expiring !== 0,
    lowStock: row?.low_stock !== 0,
    dueTasks: row?.due_tasks !== 0,
  };
}

export async function setSwitches(
  db: Database,
  userId: string,
  changes: Partial<ReminderSwitches>,
) {
  const given = (value: boolean | undefined) => (value === undefined ? undefined : flag(value));
  const { email, expiring, lowStock, dueTasks } = changes;
  const row = {
    user_id: userId,
    email: given(email),
    expiring: given(expiring),
    low_stock: given(lowStock),
    due_tasks: given(dueTasks),
  };
  await db
    .insertInto('reminder_switches')
    .values(row)
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(row))
    .execute();
}
