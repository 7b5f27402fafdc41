import type { Command } from 'commander';
import { megabytes } from '@shared/limits';
import { DEFAULT_MODEL, pullModel } from '@server/assistant/speech-model';
import { dataOption, settingsFrom, type ServerFlags } from './options';

async function pull(source: string, flags: ServerFlags) {
  const { name, files } = await pullModel(settingsFrom(flags).HOLDFAST_DATA, source);
  console.log(
    `${name} (${megabytes(files.reduce((sum, { bytes }) => sum + bytes, 0))}) is ready for phones to download.`,
  );
}

export const modelCommand = (program: Command) =>
  program
    .command('model')
    .description('manage the speech model')
    .command('pull')
    .description('put the speech model in the data folder')
    .argument('[source]', 'a Hugging Face name or a folder', DEFAULT_MODEL)
    .addOption(dataOption())
    .action(pull);
