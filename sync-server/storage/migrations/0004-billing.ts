import type { Generated } from 'kysely';
import type { Database, Flag } from '@server/storage/schema';

declare module '@server/storage/schema' {
  interface Tables {
    /** What Stripe last said about a household. Its plan is derived from this and the time. */
    billing: {
      household_id: string;
      customer_id: string;
      /** Stripe's status of the subscription that counts, if there is one. */
      status: string | null;
      renews_at: number | null;
      cancels_at: number | null;
      past_due_since: number | null;
      has_pack: Generated<Flag>;
      trial_used: Generated<Flag>;
      /** Counts reads of Stripe as they start, so that a slow one cannot overwrite a later one. */
      reads_started: Generated<number>;
      read_applied: Generated<number>;
    };
  }
}

export async function up({ schema }: Database) {
  let table = schema
    .createTable('billing')
    .addColumn('household_id', 'text', (column) =>
      column.primaryKey().references('households.id').onDelete('cascade'),
    )
    .addColumn('customer_id', 'text', (column) => column.notNull().unique())
    .addColumn('status', 'text')
    .addColumn('renews_at', 'bigint')
    .addColumn('cancels_at', 'bigint')
    .addColumn('past_due_since', 'bigint');
  for (const name of ['has_pack', 'trial_used', 'reads_started', 'read_applied']) {
    table = table.addColumn(name, 'integer', (column) => column.notNull().defaultTo(0));
  }
  await table.execute();
}
