import { rmSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { startServer } from '@server/server';
import { readSettings } from '@server/settings';
import { temporaryFolder, TEST_SETTINGS } from './folders';
import { emptyDatabase } from './postgres';

/** A real server in this process, stopped when the test ends. Pass its `env` to start another on the same data. */
export async function testServer(settings = {}, now = Date.now) {
  const env = { ...TEST_SETTINGS, ...settings };
  if (!env.HOLDFAST_DATA) {
    Object.assign(env, { HOLDFAST_DATA: temporaryFolder() }, await emptyDatabase());
    onTestFinished(() => rmSync(env.HOLDFAST_DATA, { recursive: true, force: true }));
  }
  const server = await startServer(readSettings(env), now);
  let closing;
  const close = () => (closing ??= server.close());
  onTestFinished(close);
  return { ...server, close, env };
}
