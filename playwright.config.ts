import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from './.ci/chromium.mjs';

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'line',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS },
  },
});
