import type { Generated } from 'kysely';
import type { Database, Flag } from '@server/storage/schema';

declare module '@server/storage/schema' {
  interface Tables {
    users: {
      id: string;
      email: string;
      password_hash: string;
      display_name: string;
      is_admin: Generated<Flag>;
      must_confirm: Flag;
      confirmed_at: number | null;
      created_at: number;
    };
    sessions: {
      id_hash: string;
      user_id: string;
      expires_at: number;
      device: string;
      synced_at: number | null;
    };
    households: {
      id: string;
      epoch: number;
      epoch_reason: string;
      created_at: number;
      /** Its last member, who has joined another household and gets this one back on leaving that. */
      kept_for: string | null;
    };
    members: { user_id: string; household_id: string; role: 'owner' | 'member'; joined_at: number };
    tokens: { hash: string; purpose: string; user_id: string | null; expires_at: number };
    rate_limits: { key: string; hits: number; resets_at: number };
  }
}

export async function up({ schema }: Database) {
  await schema
    .createTable('users')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('email', 'text', (column) => column.notNull().unique())
    .addColumn('password_hash', 'text', (column) => column.notNull())
    .addColumn('display_name', 'text', (column) => column.notNull())
    .addColumn('is_admin', 'integer', (column) => column.notNull().defaultTo(0))
    .addColumn('must_confirm', 'integer', (column) => column.notNull())
    .addColumn('confirmed_at', 'bigint')
    .addColumn('created_at', 'bigint', (column) => column.notNull())
    .execute();
  await schema
    .createTable('sessions')
    .addColumn('id_hash', 'text', (column) => column.primaryKey())
    .addColumn('user_id', 'text', (column) =>
      column.notNull().references('users.id').onDelete('cascade'),
    )
    .addColumn('expires_at', 'bigint', (column) => column.notNull())
    .addColumn('device', 'text', (column) => column.notNull())
    .addColumn('synced_at', 'bigint')
    .execute();
  await schema.createIndex('sessions_by_user').on('sessions').column('user_id').execute();
  await schema
    .createTable('households')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('epoch', 'integer', (column) => column.notNull())
    .addColumn('epoch_reason', 'text', (column) => column.notNull())
    .addColumn('kept_for', 'text', (column) => column.unique())
    .addColumn('created_at', 'bigint', (column) => column.notNull())
    .execute();
  await schema
    .createTable('members')
    .addColumn('user_id', 'text', (column) =>
      column.primaryKey().references('users.id').onDelete('cascade'),
    )
    .addColumn('household_id', 'text', (column) =>
      column.notNull().references('households.id').onDelete('cascade'),
    )
    .addColumn('role', 'text', (column) => column.notNull())
    .addColumn('joined_at', 'bigint', (column) => column.notNull())
    .execute();
  await schema.createIndex('members_by_household').on('members').column('household_id').execute();
  await schema
    .createTable('tokens')
    .addColumn('hash', 'text', (column) => column.primaryKey())
    .addColumn('purpose', 'text', (column) => column.notNull())
    .addColumn('user_id', 'text', (column) => column.references('users.id').onDelete('cascade'))
    .addColumn('expires_at', 'bigint', (column) => column.notNull())
    .execute();
  await schema
    .createTable('rate_limits')
    .addColumn('key', 'text', (column) => column.primaryKey())
    .addColumn('hits', 'integer', (column) => column.notNull())
    .addColumn('resets_at', 'bigint', (column) => column.notNull())
    .execute();
}
