import { sql } from 'kysely';
import { inGroups } from '@shared/groups';
import { roomsOf } from '@shared/protocol/sync';
import type { Database, Dialect } from '@server/storage/schema';
import { advance, decodeClocks, encodeClocks, type Clocks } from './clocks';
import { mergeUpdates } from './merge';

export interface NewUpdate {
  room: string;
  clocks: Uint8Array;
  body: Uint8Array;
}

const ROWS_PER_INSERT = 500;
/** A row this large is left alone, so compacting never rewrites a long log. */
const SETTLED_ROW_BYTES = 512 * 1024;

const bodyBytes = sql<number>`length(body)`;

/** A room's rows, in id order, never depend on a later row. */
export class UpdateStore {
  constructor(
    private readonly db: Database,
    private readonly dialect: Dialect,
  ) {}

  /** `alongside` runs in the same transaction. */
  async append(
    updates: readonly NewUpdate[],
    alongside?: (transaction: Database) => Promise<void>,
  ) {
    await this.db.transaction().execute(async (transaction) => {
      await this.#lock(
        transaction,
        updates.map(({ room }) => room),
      );
      for (const rows of inGroups(updates, ROWS_PER_INSERT)) {
        await transaction.insertInto('updates').values(rows).execute();
      }
      await alongside?.(transaction);
    });
  }

  /** Each row's reach and size, without its body. */
  async outline(room: string) {
    const rows = await this.#rows(room)
      .select(['id', 'clocks', bodyBytes.as('bytes')])
      .execute();
    return rows.map((row) => ({ ...row, clocks: decodeClocks(row.clocks) }));
  }

  async read(room: string, afterId = 0) {
    const rows = await this.#rows(room)
      .select(['id', 'clocks', 'body'])
      .where('id', '>', afterId)
      .execute();
    return rows.map((row) => ({
      ...row,
      clocks: decodeClocks(row.clocks),
      bytes: row.body.length,
    }));
  }

  /** Merges the small rows at the end of a room into the last of them. */
  async compact(room: string) {
    await this.db.transaction().execute(async (transaction) => {
      await this.#lock(transaction, [room]);
      const store = new UpdateStore(transaction, this.dialect);
      const settled =
        (await store.outline(room)).findLast(({ bytes }) => bytes >= SETTLED_ROW_BYTES)?.id ?? 0;
      const rows = await store.read(room, settled);
      const last = rows.at(-1);
      if (last === undefined || rows.length === 1) return;
      const clocks: Clocks = new Map();
      for (const row of rows) advance(clocks, row.clocks);
      const merged = {
        clocks: encodeClocks(clocks),
        body: mergeUpdates(rows.map(({ body }) => body)),
      };
      await transaction
        .deleteFrom('updates')
        .where('room', '=', room)
        .where('id', '>', settled)
        .where('id', '<', last.id)
        .execute();
      await transaction.updateTable('updates').set(merged).where('id', '=', last.id).execute();
    });
  }

  /** Erases every epoch up to `epoch`, leaving no copy in SQLite's write-ahead log. */
  async erase(householdId: string, epoch: number) {
    const rooms = Array.from({ length: epoch }, (_, index) =>
      Object.values(roomsOf(householdId, index + 1)),
    );
    await this.db.deleteFrom('updates').where('room', 'in', rooms.flat()).execute();
    if (this.dialect === 'sqlite') await sql`pragma wal_checkpoint(truncate)`.execute(this.db);
  }

  /** Empties SQLite's write-ahead log now. Left to itself it does so inside a commit, which phones wait for. */
  async checkpoint() {
    if (this.dialect === 'sqlite') await sql`pragma wal_checkpoint(passive)`.execute(this.db);
  }

  #rows(room: string) {
    return this.db.selectFrom('updates').where('room', '=', room).orderBy('id');
  }

  /** Makes a room's ids commit in order, so that another server reading past an id misses nothing. */
  async #lock(transaction: Database, rooms: string[]) {
    if (this.dialect === 'sqlite') return;
    await sql`
      select pg_advisory_xact_lock(key)
      from (select distinct hashtext(room) as key from unnest(${rooms}::text[]) as room order by key) as keys
    `.execute(transaction);
  }
}
