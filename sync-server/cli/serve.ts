import { once } from 'node:events';
import type { Command } from 'commander';
import { dataOption, settingsFrom, wholeNumber, type ServerFlags } from './options';

async function serve(flags: ServerFlags) {
  const settings = settingsFrom(flags);
  // Loaded here, so that the commands that need no server start quickly.
  const { startServer } = await import('@server/server');
  const { setupLink } = await import('@server/accounts/admin');
  const server = await startServer(settings);
  const stopRequested = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  const link = await setupLink(server.context);
  console.log(`Holdfast is running at ${server.url}`);
  if (link) console.log(`To become its admin, open this one-time link: ${link}`);
  await stopRequested;
  await server.close();
}

export const serveCommand = (program: Command) =>
  program
    .command('serve')
    .description('serve the app, the API and sync on one port')
    .option('--port <number>', 'the port (default: 8787)', wholeNumber(0, 65_535))
    .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
    .addOption(dataOption())
    .action(serve);
