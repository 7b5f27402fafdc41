import type { Generated } from 'kysely';
import type { Database, Dialect, Flag } from '@server/storage/schema';

declare module '@server/storage/schema' {
  interface Tables {
    two_factor: { user_id: string; sealed_secret: string; is_on: Flag; last_step: number };
    recovery_codes: { hash: string; user_id: string };
    private_profiles: { user_id: string; sealed: string };
    profile_access_log: {
      id: Generated<number>;
      /** Null when the server itself read the profile. */
      user_id: string | null;
      accessed_profile_id: string;
      access_type: 'SELECT' | 'UPDATE' | 'INSERT';
      accessed_at: number;
      ip_address: string | null;
    };
  }
}

export async function up({ schema }: Database, dialect: Dialect) {
  const oneRowPerUser = (table: string) =>
    schema
      .createTable(table)
      .addColumn('user_id', 'text', (column) =>
        column.primaryKey().references('users.id').onDelete('cascade'),
      );

  await oneRowPerUser('two_factor')
    .addColumn('sealed_secret', 'text', (column) => column.notNull())
    .addColumn('is_on', 'integer', (column) => column.notNull())
    .addColumn('last_step', 'bigint', (column) => column.notNull())
    .execute();
  await oneRowPerUser('private_profiles')
    .addColumn('sealed', 'text', (column) => column.notNull())
    .execute();
  await schema
    .createTable('recovery_codes')
    .addColumn('hash', 'text', (column) => column.primaryKey())
    .addColumn('user_id', 'text', (column) =>
      column.notNull().references('two_factor.user_id').onDelete('cascade'),
    )
    .execute();
  await schema
    .createTable('profile_access_log')
    .addColumn('id', dialect === 'sqlite' ? 'integer' : 'bigserial', (column) =>
      column.primaryKey(),
    )
    .addColumn('user_id', 'text')
    .addColumn('accessed_profile_id', 'text', (column) =>
      column.notNull().references('users.id').onDelete('cascade'),
    )
    .addColumn('access_type', 'text', (column) => column.notNull())
    .addColumn('accessed_at', 'bigint', (column) => column.notNull())
    .addColumn('ip_address', 'text')
    .execute();
}
