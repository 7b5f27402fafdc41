import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const temporaryFolder = () => mkdtempSync(join(tmpdir(), 'holdfast-'));

export const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url).pathname;

/** No test may reach the real weather service. */
export const TEST_SETTINGS = {
  HOLDFAST_PORT: '0',
  HOLDFAST_WEATHER_URL: 'off',
  HOLDFAST_LOG_LEVEL: 'error',
};
