// Retakes the pictures on the landing page and in the README, from the sample household.
// Run `npm run build`, then `npx tsx tests/support/screenshots.ts`.
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { chromium } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from '../../.ci/chromium.mjs';
import { DESKTOP, PHONE, signUp, synced } from './browser';
import { ServerProcess } from './cli';
import { button } from './page-actions';

const SCREENS = new URL('../../client/public/screens/', import.meta.url);
const README_PICTURE = new URL('../../docs/dashboard.png', import.meta.url).pathname;

async function reloadWith(page, preferences) {
  await page.evaluate((chosen) => {
    for (const [key, value] of Object.entries(chosen))
      localStorage.setItem(`holdfast.${key}`, JSON.stringify(value));
  }, preferences);
  await page.goto('/app');
  await page.getByRole('region', { name: 'Assistant' }).getByRole('textbox').waitFor();
  await synced(page);
  await page.evaluate(() =>
    Promise.all([document.fonts.ready, ...document.getAnimations().map((each) => each.finished)]),
  );
}

/** Playwright's own screenshots are PNG or JPEG only. */
async function saveWebp(page, name, scale) {
  const devTools = await page.context().newCDPSession(page);
  const { data } = await devTools.send('Page.captureScreenshot', {
    format: 'webp',
    quality: 88,
    clip: { x: 0, y: 0, ...page.viewportSize(), scale },
  });
  await writeFile(new URL(`${name}.webp`, SCREENS), data, 'base64');
}

const server = await new ServerProcess().start();
const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
try {
  await mkdir(SCREENS, { recursive: true });
  const page = await browser.newPage({ baseURL: server.url, viewport: DESKTOP });
  await signUp(page);
  await page.getByLabel('Adults').fill('2');
  await page.getByLabel('Children').fill('2');
  await button(page, 'Save household').click();
  await page.getByRole('link', { name: 'Inventory' }).first().click();
  await button(page, 'Try a sample household').click();
  await button(page, 'Remove the sample').waitFor();
  await synced(page);

  for (const theme of ['light', 'dark']) {
    await reloadWith(page, { theme });
    await saveWebp(page, `dashboard-${theme}`, 1);
  }
  await page.screenshot({ path: README_PICTURE });

  await page.setViewportSize(PHONE);
  for (const theme of ['light', 'dark']) {
    await reloadWith(page, { theme, 'spouse-mode': true });
    await saveWebp(page, `spouse-${theme}`, 2);
  }
} finally {
  await browser.close();
  await server.stop();
  await rm(server.env.HOLDFAST_DATA, { recursive: true, force: true });
}
