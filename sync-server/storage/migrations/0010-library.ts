import type { Database, Flag } from '@server/storage/schema';

declare module '@server/storage/schema' {
  interface Tables {
    /** The admins' own files. The built-in guides are in the code. */
    library_items: {
      id: string;
      title: string;
      category: string;
      description: string;
      author: string;
      /** A JSON array. */
      tags: string;
      featured: Flag;
      duration: number | null;
      filename: string;
      media_type: string;
      file_size: number;
      sha256: string;
      created_at: number;
    };
    /** Only a total: who read what is nobody's business. */
    library_downloads: { item_id: string; total: number };
  }
}

export async function up({ schema }: Database) {
  const texts = [
    'title',
    'category',
    'description',
    'author',
    'tags',
    'filename',
    'media_type',
    'sha256',
  ];
  await texts
    .reduce(
      (table, name) => table.addColumn(name, 'text', (column) => column.notNull()),
      schema.createTable('library_items').addColumn('id', 'text', (column) => column.primaryKey()),
    )
    .addColumn('featured', 'integer', (column) => column.notNull())
    .addColumn('duration', 'integer')
    .addColumn('file_size', 'bigint', (column) => column.notNull())
    .addColumn('created_at', 'bigint', (column) => column.notNull())
    .execute();
  await schema
    .createTable('library_downloads')
    .addColumn('item_id', 'text', (column) => column.primaryKey())
    .addColumn('total', 'integer', (column) => column.notNull())
    .execute();
}
