import type { Database, Flag } from '@server/storage/schema';

declare module '@server/storage/schema' {
  interface Tables {
    household_locations: {
      household_id: string;
      /** The member whose private profile holds the coordinates. */
      user_id: string | null;
      /** Changes with the location, so that every server drops what it remembered. */
      version: string;
      alerts_opt_in: Flag;
    };
    custom_scenarios: {
      id: string;
      /** JSON. */
      body: string;
      created_at: number;
    };
  }
}

export async function up({ schema }: Database) {
  await schema
    .createTable('household_locations')
    .addColumn('household_id', 'text', (column) =>
      column.primaryKey().references('households.id').onDelete('cascade'),
    )
    .addColumn('user_id', 'text', (column) => column.references('users.id').onDelete('set null'))
    .addColumn('version', 'text', (column) => column.notNull())
    .addColumn('alerts_opt_in', 'integer', (column) => column.notNull())
    .execute();
  await schema
    .createTable('custom_scenarios')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('body', 'text', (column) => column.notNull())
    .addColumn('created_at', 'bigint', (column) => column.notNull())
    .execute();
}
