import type { Generated } from 'kysely';
import type { Database, Dialect } from '@server/storage/schema';

declare module '@server/storage/schema' {
  interface Tables {
    updates: {
      id: Generated<number>;
      room: string;
      /** How far the body takes each Yjs client, so that a room loads without reading bodies. */
      clocks: Uint8Array;
      body: Uint8Array;
    };
  }
}

export async function up({ schema }: Database, dialect: Dialect) {
  const isSqlite = dialect === 'sqlite';
  const bytes = isSqlite ? 'blob' : 'bytea';
  await schema
    .createTable('updates')
    .addColumn('id', isSqlite ? 'integer' : 'bigserial', (column) => column.primaryKey())
    .addColumn('room', 'text', (column) => column.notNull())
    .addColumn('clocks', bytes, (column) => column.notNull())
    .addColumn('body', bytes, (column) => column.notNull())
    .execute();
  await schema.createIndex('updates_by_room').on('updates').columns(['room', 'id']).execute();
}
