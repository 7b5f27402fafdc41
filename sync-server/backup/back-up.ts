import { existsSync, statSync } from 'node:fs';
import { copyFile, link, mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { DAY_MS } from '@shared/calendar';
import { PARTIAL } from '@server/files/disk';
import { SECRET_FILE } from '@server/secret';
import type { Settings } from '@server/settings';
import { DATABASE_FILE } from '@server/storage/database';
import { FILE_FOLDERS, isGzip, writeArchive } from './archive';
import { copyFromPostgres } from './postgres-copy';

const STAGING = '.staging-';

/** Lends a private folder on the data's own disk, and clears away those of runs that were killed. */
export async function staged<Result>(data: string, work: (folder: string) => Promise<Result>) {
  for (const name of await readdir(data)) {
    const path = join(data, name);
    if (name.startsWith(STAGING) && statSync(path).mtimeMs < Date.now() - DAY_MS)
      await rm(path, { recursive: true, force: true });
  }
  const folder = await mkdtemp(join(data, STAGING));
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}

/** A stored file never changes, so a hard link holds it still at no cost, even if the server deletes it. */
async function pin(from: string, to: string) {
  try {
    if (statSync(from).isDirectory()) {
      await mkdir(to, { recursive: true, mode: 0o700 });
      for (const name of await readdir(from))
        if (!name.endsWith(PARTIAL)) await pin(join(from, name), join(to, name));
    } else if (!existsSync(to)) {
      // Not every file system has hard links.
      await link(from, to).catch(() => copyFile(from, to));
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
}

function copySqlite(data: string, folder: string) {
  const database = new Sqlite(join(data, DATABASE_FILE), { fileMustExist: true });
  try {
    database.prepare('vacuum into ?').run(join(folder, DATABASE_FILE));
  } finally {
    database.close();
  }
}

async function checkDestination(file: string) {
  statSync(dirname(file));
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing && !(existing.isFile() && (existing.size === 0 || (await isGzip(file)))))
    throw new Error(`${file} exists and is not a backup; choose another name.`);
}

/** Writes the database, the files and the secret to one archive. The database in it is always SQLite. */
export async function backUp(settings: Settings, file: string) {
  const { HOLDFAST_DATA: data, HOLDFAST_SECRET: secret, DATABASE_URL: url } = settings;
  if (!existsSync(url ? data : join(data, DATABASE_FILE)))
    throw new Error(`${data} holds no Holdfast data; name the data folder with --data.`);
  await checkDestination(file);
  await staged(data, async (folder) => {
    const pinAll = (names: string[]) =>
      Promise.all(names.map((name) => pin(join(data, name), join(folder, name))));
    // Before and after, so that a file added or deleted meanwhile is there if the database names it.
    await pinAll(FILE_FOLDERS);
    if (url) await copyFromPostgres(settings, url, folder);
    else copySqlite(data, folder);
    await pinAll(FILE_FOLDERS);
    if (secret) await writeFile(join(folder, SECRET_FILE), secret, { mode: 0o600 });
    else await pinAll([SECRET_FILE]);
    await writeArchive(folder, file);
  });
}
