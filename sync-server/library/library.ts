import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Readable } from 'node:stream';
import type { Selectable } from 'kysely';
import { GUIDES, guideById } from '@shared/library/guides';
import {
  inCatalogueOrder,
  LibraryItem,
  mediaTypeOf,
  type LibraryDetails,
} from '@shared/library/item';
import { LIMITS } from '@shared/limits';
import type { Context } from '@server/context';
import { receiveFile } from '@server/files/disk';
import { HttpError, notFound } from '@server/http/errors';
import { randomId } from '@server/secret';
import { flag, type Tables } from '@server/storage/schema';

/** Inside the data folder. A file there is named by its item's id, never by anything that a user typed. */
export const LIBRARY_FOLDER = 'library';

export const TOO_LARGE = new HttpError(413, 'too-large', 'A library file can be up to 4 GB.');

type Store = Pick<Context, 'db' | 'settings' | 'now'>;

export const libraryFolder = ({ settings }: Store) =>
  resolve(settings.HOLDFAST_DATA, LIBRARY_FOLDER);

const itemOf = (row: Selectable<Tables['library_items']>) =>
  LibraryItem.parse({
    ...row,
    tags: JSON.parse(row.tags) as unknown,
    featured: row.featured === 1,
    mediaType: row.media_type,
    fileSize: row.file_size,
    createdAt: row.created_at,
    downloadCount: 0,
    isBuiltIn: false,
  });

const columnsOf = ({
  title,
  category,
  description,
  author,
  tags,
  featured,
  duration,
}: LibraryDetails) => ({
  title,
  category,
  description,
  author,
  duration,
  tags: JSON.stringify(tags),
  featured: flag(featured),
});

export async function listItems({ db }: Store): Promise<LibraryItem[]> {
  const rows = await db.selectFrom('library_items').selectAll().orderBy('id').execute();
  const counts = await db.selectFrom('library_downloads').selectAll().execute();
  const totals = new Map(counts.map(({ item_id, total }) => [item_id, total]));
  const items = [...rows.map(itemOf), ...GUIDES.map(({ item }) => item)];
  return inCatalogueOrder(
    items.map((item) => ({ ...item, downloadCount: totals.get(item.id) ?? 0 })),
  );
}

/** Without its download count. */
export async function findItem({ db }: Store, id: string): Promise<LibraryItem> {
  const guide = guideById(id);
  if (guide) return guide.item;
  const row = /^\w+$/.test(id)
    ? await db.selectFrom('library_items').selectAll().where('id', '=', id).executeTakeFirst()
    : undefined;
  if (row === undefined) throw notFound('The library has no such item.');
  return itemOf(row);
}

async function findOwnItem(store: Store, id: string) {
  const item = await findItem(store, id);
  if (item.isBuiltIn) throw new HttpError(409, 'built-in', 'A built-in guide cannot be changed.');
  return item;
}

/** The last part of a path, without what a header or a file system would refuse. */
const safeFilename = (name: string) =>
  name
    .replace(/^.*[/\\]/s, '')
    .replace(/[\p{C}"<>:|?*]/gu, '_')
    .slice(-LIMITS.nameLength)
    .replace(/^\p{Cs}/u, '') || 'download';

export async function addItem(
  store: Store,
  source: Readable,
  name: string,
  details: LibraryDetails,
) {
  const id = randomId();
  const folder = libraryFolder(store);
  const filename = safeFilename(name);
  const { hash, size, head } = await receiveFile(source, {
    folder,
    mostBytes: LIMITS.libraryFileBytes,
    tooLarge: TOO_LARGE,
    accept(file) {
      if (file.size > 0) return id;
      throw new HttpError(400, 'empty', 'The file is empty.');
    },
  });
  const file = { filename, media_type: mediaTypeOf(head, filename), file_size: size, sha256: hash };
  try {
    await store.db
      .insertInto('library_items')
      .values({ id, ...columnsOf(details), ...file, created_at: store.now() })
      .execute();
  } catch (error) {
    await rm(join(folder, id));
    throw error;
  }
  return findItem(store, id);
}

export async function editItem(store: Store, id: string, changes: Partial<LibraryDetails>) {
  const details = { ...(await findOwnItem(store, id)), ...changes };
  await store.db
    .updateTable('library_items')
    .set(columnsOf(details))
    .where('id', '=', id)
    .execute();
}

/** Copies that people have downloaded stay on their devices. */
export async function removeItem(store: Store, id: string) {
  await findOwnItem(store, id);
  await store.db.deleteFrom('library_items').where('id', '=', id).execute();
  await store.db.deleteFrom('library_downloads').where('item_id', '=', id).execute();
  await rm(join(libraryFolder(store), id), { force: true });
}

export async function countDownload({ db }: Store, id: string) {
  await db
    .insertInto('library_downloads')
    .values({ item_id: id, total: 1 })
    .onConflict((conflict) =>
      conflict
        .column('item_id')
        .doUpdateSet((row) => ({ total: row('library_downloads.total', '+', 1) })),
    )
    .execute();
}
