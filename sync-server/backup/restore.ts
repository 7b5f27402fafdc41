import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { SECRET_FILE } from '@server/secret';
import type { Settings } from '@server/settings';
import { DATABASE_FILE, prepareDatabase } from '@server/storage/database';
import { NEWER_DATABASE } from '@server/storage/migrate';
import { CONTENTS, DAMAGED, flush, NEWER, readArchive, unusable } from './archive';
import { staged } from './back-up';
import { asSqlite, copyFromPostgres, copyToPostgres, isPostgresInUse } from './postgres-copy';

const SQLITE_FILES = ['', '-wal', '-shm'].map((ending) => DATABASE_FILE + ending);
const OTHER_FILES = CONTENTS.filter((name) => name !== DATABASE_FILE);

/** In WAL mode every open connection holds a shared lock, which ends with its process however that ends. */
function isSqliteInUse(path: string) {
  if (!existsSync(path)) return false;
  const database = new Sqlite(path, { timeout: 0 });
  try {
    database.exec('pragma locking_mode = exclusive; begin exclusive; commit');
    return false;
  } catch (error) {
    // A corrupt database fails in other ways, and is the very thing to replace.
    return error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');
  } finally {
    database.close();
  }
}

async function refuseWhileServing({ HOLDFAST_DATA: data, DATABASE_URL: url }: Settings) {
  if (isSqliteInUse(join(data, DATABASE_FILE)) || (url && (await isPostgresInUse(url))))
    throw new Error('The database is in use; stop every Holdfast server on it, then restore.');
}

async function checkContents(settings: Settings, file: string, folder: string) {
  try {
    await prepareDatabase(asSqlite(settings, folder));
  } catch (error) {
    if (error === NEWER_DATABASE) throw unusable(file, NEWER);
    const isDamage = error instanceof Sqlite.SqliteError && /CORRUPT|NOTADB/.test(error.code);
    throw isDamage ? unusable(file, DAMAGED) : error;
  }
  const [secret, saved] = [settings.HOLDFAST_SECRET?.trim(), join(folder, SECRET_FILE)];
  if (secret && existsSync(saved) && readFileSync(saved, 'utf8').trim() !== secret)
    throw unusable(file, 'has a secret other than HOLDFAST_SECRET, so unset that to use it');
}

/** Either the data folder ends up with the staged contents and `aside` with the old, or all goes back. */
async function swap(settings: Settings, folder: string, aside: string) {
  const { HOLDFAST_DATA: data, DATABASE_URL: url } = settings;
  const moved: [string, string][] = [];
  function move(names: string[], source: string, target: string) {
    for (const name of names.filter((each) => existsSync(join(source, each)))) {
      renameSync(join(source, name), join(target, name));
      moved.unshift([join(source, name), join(target, name)]);
    }
  }
  const names = url ? OTHER_FILES : [...OTHER_FILES, ...SQLITE_FILES];
  let hasPostgresCopy = false;
  mkdirSync(aside, { mode: 0o700 });
  try {
    if (url) {
      await prepareDatabase(settings);
      await copyFromPostgres(settings, url, aside);
      hasPostgresCopy = true;
    }
    move(names, data, aside);
    move(names, folder, data);
    await flush(aside);
    await flush(data);
    if (url) await copyToPostgres(url, folder);
  } catch (error) {
    for (const [from, to] of moved) renameSync(to, from);
    // A commit whose answer was lost has still happened, and then this copy is the only one.
    if (!hasPostgresCopy) rmSync(aside, { recursive: true });
    throw error;
  }
}

/** Replaces an installation's data with an archive's. Returns the folder that keeps what was there, if anything was. */
export async function restore(settings: Settings, file: string): Promise<string | null> {
  const data = settings.HOLDFAST_DATA;
  const aside = join(data, `before-restore-${new Date().toISOString().replaceAll(':', '-')}`);
  await refuseWhileServing(settings);
  const isNew = mkdirSync(data, { recursive: true, mode: 0o700 }) !== undefined;
  const removeIfEmpty = (folder: string) => {
    if (readdirSync(folder).length === 0) rmSync(folder, { recursive: true });
  };
  try {
    await staged(data, async (folder) => {
      await readArchive(file, folder);
      await checkContents(settings, file, folder);
      // Unpacking can take minutes, in which a supervisor may have started the server again.
      await refuseWhileServing(settings);
      await swap(settings, folder, aside);
    });
  } finally {
    if (isNew) removeIfEmpty(data);
  }
  removeIfEmpty(aside);
  return existsSync(aside) ? aside : null;
}
