import { Migrator, sql, type Migration } from 'kysely';
import type { Database, Dialect } from './schema';

type Step = (db: Database, dialect: Dialect) => Promise<void>;

const steps = import.meta.glob<Step>('./migrations/*.ts', { eager: true, import: 'up' });

export const NEWER_DATABASE = new Error(
  'This database was written by a newer version of Holdfast; update Holdfast to open it.',
);

export async function migrate(db: Database, dialect: Dialect) {
  const migrations = Object.entries(steps).map(([path, up]): [string, Migration] => [
    path.replace(/^.*\/|\.ts$/g, ''),
    { up: (connection: Database) => up(connection, dialect) },
  ]);
  const provider = { getMigrations: () => Promise.resolve(Object.fromEntries(migrations)) };
  // Kysely opens a transaction only on PostgreSQL. SQLite has one connection, so we can open ours around it.
  if (dialect === 'sqlite') await sql`begin immediate`.execute(db);
  const { error } = await new Migrator({
    db,
    provider,
    allowUnorderedMigrations: true,
  }).migrateToLatest();
  if (dialect === 'sqlite') await (error ? sql`rollback` : sql`commit`).execute(db);
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw NEWER_DATABASE;
  }
  if (error) throw error;
}
