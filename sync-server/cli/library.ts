import { open, stat } from 'node:fs/promises';
import { Option, type Command } from 'commander';
import { formatFileSize } from '@shared/library/format';
import { LIBRARY_CATEGORIES, LibraryDetails, NO_DETAILS, splitTags } from '@shared/library/item';
import { LIMITS } from '@shared/limits';
import { dataOption, settingsFrom, wholeNumber, type ServerFlags } from './options';

async function add(path: string, flags: ServerFlags & Partial<LibraryDetails>) {
  const settings = settingsFrom(flags);
  const details = LibraryDetails.safeParse({ ...NO_DETAILS, ...flags });
  if (!details.success) throw new Error(details.error.issues[0]?.message);
  const { openDatabase } = await import('@server/storage/database');
  const { addItem, TOO_LARGE } = await import('@server/library/library');
  const stats = await stat(path);
  if (stats.isDirectory()) throw new Error(`${path} is a folder, not a file.`);
  if (stats.size > LIMITS.libraryFileBytes) throw TOO_LARGE;
  const db = await openDatabase(settings, ({ message }) => console.error(message));
  try {
    const source = (await open(path)).createReadStream();
    const item = await addItem({ db, settings, now: Date.now }, source, path, details.data);
    console.log(`Added "${item.title}" (${formatFileSize(item.fileSize)}) as ${item.id}.`);
  } finally {
    await db.destroy();
  }
}

export const libraryCommand = (program: Command) =>
  program
    .command('library')
    .description('manage the Offline Pack')
    .command('add')
    .description('copy a book, PDF, video or document into the library; safe while serving')
    .argument('<file>', 'the file, of up to 4 GB')
    .requiredOption('--title <title>', 'its title')
    .addOption(
      new Option('--category <category>', 'its category')
        .choices(LIBRARY_CATEGORIES)
        .makeOptionMandatory(),
    )
    .option('--author <name>', 'who wrote or made it')
    .option('--description <text>', 'a sentence or two for its card')
    .option('--tags <list>', 'comma-separated', splitTags)
    .option('--duration <seconds>', 'how long a video runs', wholeNumber(0, 1_000_000))
    .option('--featured', 'list it first')
    .addOption(dataOption())
    .action(add);
