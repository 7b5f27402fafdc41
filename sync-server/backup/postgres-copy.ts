import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import type { Settings } from '@server/settings';
import { DATABASE_FILE, prepareDatabase } from '@server/storage/database';

const BATCH_ROWS = 100;
const BATCH_BYTES = 4_000_000;
const MIGRATIONS = 'select name from kysely_migration';

const quoted = pg.escapeIdentifier;

export const asSqlite = (settings: Settings, folder: string): Settings => ({
  ...settings,
  HOLDFAST_DATA: folder,
  DATABASE_URL: undefined,
});

/** Disconnecting rolls back whatever `work` did not commit. */
async function connected<Result>(url: string, work: (client: pg.Client) => Promise<Result>) {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // A lost connection also fails the next query, which is where it is reported.
  client.on('error', () => {});
  await client.connect();
  return work(client).finally(() => client.end());
}

function withBoth(
  url: string,
  folder: string,
  work: (client: pg.Client, file: Sqlite.Database) => Promise<void>,
) {
  const file = new Sqlite(join(folder, DATABASE_FILE));
  return connected(url, (client) => work(client, file)).finally(() => file.close());
}

/** Each table comes after those that it refers to. */
function tablesOf(file: Sqlite.Database) {
  const names = (query: string, ...values: string[]) =>
    file
      .prepare<string[], string>(query)
      .pluck()
      .all(...values);
  const ordered = new Set<string>();
  function visit(table: string) {
    const parents = names('select "table" from pragma_foreign_key_list(?)', table);
    parents.filter((parent) => parent !== table).forEach(visit);
    ordered.add(table);
  }
  names("select name from sqlite_schema where type = 'table'")
    .filter((name) => !/^(kysely|sqlite)_/.test(name))
    .forEach(visit);
  return [...ordered].map((name) => ({
    table: quoted(name),
    columns: names('select name from pragma_table_info(?)', name).map(quoted),
  }));
}

async function checkVersion(client: pg.Client, file: Sqlite.Database) {
  const { rowCount } = await client.query("select 1 where to_regclass('kysely_migration') is null");
  if (rowCount) throw new Error('The database at DATABASE_URL holds no Holdfast data.');
  const { rows } = await client.query<{ name: string }>(MIGRATIONS);
  const ours = file.prepare<[], string>(MIGRATIONS).pluck().all();
  if (rows.length !== ours.length || rows.some(({ name }) => !ours.includes(name)))
    throw new Error(
      'Another version of Holdfast wrote this database; back it up with that version.',
    );
}

/** A running server always has a connection open, to hear the others. */
export const isPostgresInUse = (url: string) =>
  connected(url, async (client) => {
    const { rowCount } = await client.query(
      `select 1 from pg_stat_activity
       where datname = current_database() and usename = session_user and pid <> pg_backend_pid()`,
    );
    return rowCount !== 0;
  });

/** Copies one moment of PostgreSQL into a new SQLite database in `folder`. */
export async function copyFromPostgres(settings: Settings, url: string, folder: string) {
  await prepareDatabase(asSqlite(settings, folder));
  await withBoth(url, folder, async (client, file) => {
    await client.query('begin isolation level repeatable read read only');
    await checkVersion(client, file);
    file.exec('begin');
    for (const { table, columns } of tablesOf(file)) {
      const insert = file.prepare(`insert into ${table} values (${columns.map(() => '?').join()})`);
      await client.query(`declare copied cursor for select ${columns.join()} from ${table}`);
      for (let isDone = false; !isDone;) {
        const { rows } = await client.query({
          text: `fetch ${BATCH_ROWS} copied`,
          rowMode: 'array',
        });
        for (const row of rows) insert.run(row);
        isDone = rows.length < BATCH_ROWS;
      }
      await client.query('close copied');
    }
    file.exec('commit');
  });
}

function* batchesOf(rows: Iterable<unknown[]>) {
  let [batch, bytes]: [unknown[][], number] = [[], 0];
  for (const row of rows) {
    batch.push(row);
    for (const value of row) if (value instanceof Uint8Array) bytes += value.length;
    if (batch.length < BATCH_ROWS && bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

async function advanceSequences(client: pg.Client, table: string) {
  const { rows } = await client.query<{ name: string; sequence: string | null }>(
    `select attname as name, pg_get_serial_sequence($1::text, attname) as sequence from pg_attribute
     where attrelid = $1::text::regclass and attnum > 0 and not attisdropped`,
    [table],
  );
  // Only ever forwards, since a rollback does not undo `setval`.
  for (const { name, sequence } of rows.filter((row) => row.sequence !== null))
    await client.query(
      `select setval($1, greatest(max(${quoted(name)}), nextval($1))) from ${table}`,
      [sequence],
    );
}

/** Replaces every row in PostgreSQL with those of the SQLite database in `folder`, in one transaction. */
export const copyToPostgres = (url: string, folder: string) =>
  withBoth(url, folder, async (client, file) => {
    const tables = tablesOf(file);
    await client.query('begin');
    await client.query(`truncate ${tables.map(({ table }) => table).join()}`);
    for (const { table, columns } of tables) {
      const rows = file.prepare<[], unknown[]>(`select * from ${table}`).raw().iterate();
      for (const batch of batchesOf(rows)) {
        let count = 0;
        const slots = batch.map((row) => `(${row.map(() => `$${++count}`).join()})`);
        await client.query(
          `insert into ${table} (${columns.join()}) values ${slots.join()}`,
          batch.flat(),
        );
      }
      await advanceSequences(client, table);
    }
    await client.query('commit');
  });
