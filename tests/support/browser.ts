import { rmSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { ServerProcess } from './cli';
import { fixture } from './folders';
import { newEmail, PASSWORD } from './http';

export { expect };

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1280, height: 800 };

export const test = base.extend({
  /** Environment for the server: `test.use({ settings: { … } })`. */
  settings: [{}, { option: true }],

  server: async ({ settings }, provide) => {
    const server = await new ServerProcess(settings).start();
    await provide(server);
    await server.stop();
    rmSync(server.env.HOLDFAST_DATA, { recursive: true, force: true });
  },

  /** Opens a page in a browser context of its own, with its own storage and cookies. */
  newPhone: async ({ browser, server }, provide) => {
    const contexts = [];
    await provide(async (options = {}) => {
      const context = await browser.newContext({
        baseURL: server.url,
        viewport: PHONE,
        ...options,
      });
      contexts.push(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export const statusOf = (page) => page.getByRole('status', { name: 'Sync status' });

export const synced = (page) => expect(statusOf(page)).toHaveText('Synced');

async function enter(page, path, data, to) {
  const response = await page.request.post(path, { data: { password: PASSWORD, ...data } });
  expect(response.ok(), await response.text()).toBe(true);
  await page.goto(to);
  await synced(page);
  return data.email;
}

/** Through the API, for tests that are not about the form. Returns the address. */
export const signUp = (page, to = '/app', displayName = 'Sam') =>
  enter(page, '/api/auth/sign-up', { email: newEmail(), displayName }, to);

export const signIn = (page, email, to = '/app') => enter(page, '/api/auth/sign-in', { email }, to);

/** Resolves once the app can start with no network. */
export const installed = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller !== null);

export async function importFile(page, path = fixture('pantry.csv')) {
  await page.goto('/app/inventory');
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(path);
  await page.getByRole('button', { name: /^Import [\d,]+ items?$/ }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(statusOf(page)).toHaveText(/Synced|Saved/);
}

/** On the inventory screen. */
export async function addItem(page, name, quantity = 1, unit = 'each') {
  await page.getByRole('button', { name: 'Add Item' }).click();
  const form = page.getByRole('dialog');
  await form.getByLabel('Item Name').fill(name);
  await form.getByLabel('Quantity').fill(String(quantity));
  await form.getByLabel('Unit', { exact: true }).fill(unit);
  await form.getByRole('button', { name: 'Add Item' }).click();
  await expect(form).toBeHidden();
}

export async function expectAccessible(page) {
  // The app has no frames, so axe can skip the second tab that it opens to merge their results.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .exclude('[data-sonner-toaster]')
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual(
    [],
  );
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ).toBeLessThanOrEqual(0);
}
