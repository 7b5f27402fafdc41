import { statSync } from 'node:fs';
import type { Command } from 'commander';
import { formatFileSize } from '@shared/library/format';
import { dataOption, settingsFrom, type ServerFlags } from './options';

async function backupAction(file: string, flags: ServerFlags) {
  const { backUp } = await import('@server/backup/back-up');
  await backUp(settingsFrom(flags), file);
  const size = formatFileSize(statSync(file).size);
  console.log(`Wrote ${file} (${size}). It holds the server's secret, so keep it private.`);
}

async function restoreAction(file: string, flags: ServerFlags) {
  const { restore } = await import('@server/backup/restore');
  const aside = await restore(settingsFrom(flags), file);
  console.log(`Restored ${file}.`);
  if (aside) console.log(`What was there before is in ${aside}; delete it once all is well.`);
}

export function backupCommands(program: Command) {
  program
    .command('backup')
    .description("write the server's database, files and secret to one archive; safe while serving")
    .argument('<file>', 'the archive to write, such as holdfast.tar.gz')
    .addOption(dataOption())
    .action(backupAction);
  program
    .command('restore')
    .description("replace a stopped server's data with an archive's, keeping the old data aside")
    .argument('<file>', 'an archive from holdfast backup')
    .addOption(dataOption())
    .action(restoreAction);
}
