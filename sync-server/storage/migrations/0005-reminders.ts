import type { Generated } from 'kysely';
import type { Database, Flag } from '@server/storage/schema';

declare module '@server/storage/schema' {
  interface Tables {
    reminder_switches: {
      user_id: string;
      email: Generated<Flag>;
      expiring: Generated<Flag>;
      low_stock: Generated<Flag>;
      due_tasks: Generated<Flag>;
    };
    calendar_feeds: { user_id: string; token_hash: string };
    push_subscriptions: {
      endpoint: string;
      user_id: string;
      session_hash: string;
      p256dh: string;
      auth: string;
    };
    /** `channel` is `email`, or a hash of a push endpoint. */
    reminders_sent: { user_id: string; channel: string; key: string; sent_at: number };
    /** Spares a fold: the household's time zone, and the last day on which all of its reminders went out. */
    reminder_days: { household_id: string; time_zone: string | null; done_on: string | null };
  }
}

export async function up({ schema }: Database) {
  // These rows hang on the membership, so leaving a household ends its feed and push.
  const ofMember = (table: string) =>
    schema
      .createTable(table)
      .addColumn('user_id', 'text', (column) =>
        column.notNull().references('members.user_id').onDelete('cascade'),
      );

  let switches = schema
    .createTable('reminder_switches')
    .addColumn('user_id', 'text', (column) =>
      column.primaryKey().references('users.id').onDelete('cascade'),
    );
  for (const name of ['email', 'expiring', 'low_stock', 'due_tasks']) {
    switches = switches.addColumn(name, 'integer', (column) => column.notNull().defaultTo(1));
  }
  await switches.execute();
  await ofMember('calendar_feeds')
    .addColumn('token_hash', 'text', (column) => column.notNull().unique())
    .addPrimaryKeyConstraint('one_feed_each', ['user_id'])
    .execute();
  await ofMember('push_subscriptions')
    .addColumn('endpoint', 'text', (column) => column.primaryKey())
    .addColumn('session_hash', 'text', (column) =>
      column.notNull().references('sessions.id_hash').onDelete('cascade'),
    )
    .addColumn('p256dh', 'text', (column) => column.notNull())
    .addColumn('auth', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('push_by_user').on('push_subscriptions').column('user_id').execute();
  await ofMember('reminders_sent')
    .addColumn('channel', 'text', (column) => column.notNull())
    .addColumn('key', 'text', (column) => column.notNull())
    .addColumn('sent_at', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('sent_once', ['user_id', 'channel', 'key'])
    .execute();
  await schema
    .createTable('reminder_days')
    .addColumn('household_id', 'text', (column) =>
      column.primaryKey().references('households.id').onDelete('cascade'),
    )
    .addColumn('time_zone', 'text')
    .addColumn('done_on', 'text')
    .execute();
}
