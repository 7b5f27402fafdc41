import { once } from 'node:events';
import { createServer } from 'node:net';
import * as Y from 'yjs';
import {
  addItem,
  expect,
  installed,
  signIn,
  signUp,
  statusOf,
  synced,
  test,
} from '@tests/support/browser';

const INVENTORY = '/app/inventory';

const useOne = (page) => page.getByRole('button', { name: 'Use one Chili' }).click();

async function stocked(newPhone) {
  const page = await newPhone();
  const email = await signUp(page, INVENTORY);
  await addItem(page, 'Chili', 10, 'cans');
  await synced(page);
  await installed(page);
  return { page, email };
}

async function expectElsewhere(newPhone, email, text) {
  const other = await newPhone();
  await signIn(other, email, INVENTORY);
  await expect(other.getByText(text)).toBeVisible();
}

/** Adds a row to the stored log, or drops the one `fromEnd` rows before its end. */
const tamper = (page, change) =>
  page.evaluate(async ({ add, fromEnd }) => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const { name } = (await indexedDB.databases()).find((database) =>
      database.name.endsWith('.log'),
    );
    const db = await done(indexedDB.open(name));
    const store = db.transaction('updates', 'readwrite').objectStore('updates');
    await done(
      add
        ? store.add(new Uint8Array(add))
        : store.delete((await done(store.getAllKeys())).at(-fromEnd)),
    );
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    db.close();
  }, change);

test('an edit that reads Saved survives closing the tab at once', async ({ newPhone, server }) => {
  const { page } = await stocked(newPhone);
  await server.stop();
  await useOne(page);
  await expect(statusOf(page)).toHaveText('Saved on this device (1 edit waiting)');
  await page.close();
  const reopened = await page.context().newPage();
  await reopened.goto(INVENTORY);
  await expect(reopened.getByText('9 cans')).toBeVisible();
});

test('the app opens and saves while the server accepts connections and never answers', async ({
  newPhone,
  server,
}) => {
  const { page } = await stocked(newPhone);
  await server.stop();
  const held = [];
  const silent = createServer((socket) => held.push(socket.on('error', () => socket.destroy())));
  await once(silent.listen(Number(server.env.HOLDFAST_PORT), '127.0.0.1'), 'listening');
  const ended = [];
  page.on('requestfailed', (request) => ended.push(request.url()));
  await page.reload();
  await useOne(page);
  await expect(page.getByText('9 cans')).toBeVisible();
  await expect.poll(() => held.length).toBeGreaterThan(0);
  expect(ended, 'nothing waited for a request to time out').toEqual([]);
  for (const socket of held) socket.destroy();
  silent.close();
});

test('two offline tabs see each other’s edits', async ({ newPhone, server }) => {
  const { page } = await stocked(newPhone);
  await server.stop();
  const tab = await page.context().newPage();
  await tab.goto(INVENTORY);
  await useOne(tab);
  await useOne(page);
  for (const each of [page, tab]) await expect(each.getByText('8 cans')).toBeVisible();
});

test('a phone that holds an entry the relay refuses recovers, and its other edits sync', async ({
  newPhone,
  server,
}) => {
  const { page, email } = await stocked(newPhone);
  await server.stop();
  const doc = new Y.Doc();
  doc.getArray('log').push(['no id here']);
  await tamper(page, { add: [...Y.encodeStateAsUpdate(doc)] });
  await page.reload();
  await useOne(page);
  await server.start();
  await synced(page);
  await useOne(page);
  await synced(page);
  await expectElsewhere(newPhone, email, '8 cans');
});

test('a corrupt row costs nothing else', async ({ newPhone, server }) => {
  const { page } = await stocked(newPhone);
  await server.stop();
  await tamper(page, { add: [9, 200, 200, 200] });
  await page.reload();
  await useOne(page);
  await expect(page.getByText('9 cans')).toBeVisible();
  await server.start();
  await synced(page);
});

test('edits stranded behind a lost write are salvaged', async ({ newPhone, server }) => {
  const { page, email } = await stocked(newPhone);
  await server.stop();
  for (let tap = 0; tap < 3; tap++) await useOne(page);
  await expect(statusOf(page)).toHaveText(/3 edits waiting/);
  await tamper(page, { fromEnd: 3 });
  await page.reload();
  await expect(page.getByText('8 cans')).toBeVisible();
  await server.start();
  await synced(page);
  await expectElsewhere(newPhone, email, '8 cans');
});

test('a write that the browser refuses is reported, then retried', async ({ newPhone, server }) => {
  const { page } = await stocked(newPhone);
  await server.stop();
  // A full disk shows as nothing but an aborted transaction.
  await page.evaluate(() => {
    const add = Reflect.get(IDBObjectStore.prototype, 'add');
    window.isFull = true;
    IDBObjectStore.prototype.add = function (...values) {
      const request = add.apply(this, values);
      if (window.isFull) this.transaction.abort();
      return request;
    };
  });
  await useOne(page);
  await expect(statusOf(page)).toHaveText('Not saved: free up space');
  await page.evaluate(() => (window.isFull = false));
  await expect(statusOf(page)).toHaveText(/Saved on this device/);
  await page.reload();
  await expect(page.getByText('9 cans')).toBeVisible();
});

test('storage that vanishes mid-visit is written again', async ({ newPhone, server }) => {
  const { page } = await stocked(newPhone);
  await server.stop();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', {
    origin: server.url,
    storageTypes: 'indexeddb',
  });
  await useOne(page);
  await expect(statusOf(page)).toHaveText(/Saved on this device/);
  await page.reload();
  await expect(page.getByText('9 cans')).toBeVisible();
});

test('a fast clock is named, and the edit after its correction wins', async ({ newPhone }) => {
  const { page, email } = await stocked(newPhone);
  async function count(quantity) {
    await page.getByRole('button', { name: 'Chili', exact: true }).click();
    await page.getByRole('button', { name: 'Edit Item' }).click();
    await page.getByLabel('Quantity').fill(quantity);
    await page.getByRole('button', { name: 'Save Changes' }).click();
    await page.getByRole('button', { name: 'Close', exact: true }).click();
    await synced(page);
  }
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await page.reload();
  await expect(page.getByText(/clock is 60 minutes ahead/)).toBeVisible();
  await count('7');
  await page.clock.setSystemTime(Date.now());
  await count('5');
  await expectElsewhere(newPhone, email, '5 cans');
});

test('an ended sign-in stops sync but keeps the copy, and signing out warns before removing it', async ({
  newPhone,
}) => {
  const { page } = await stocked(newPhone);
  await page.request.post('/api/auth/sign-out', { data: { scope: 'global' } });
  await expect(statusOf(page)).toHaveText('Sign in again to sync');
  await page.reload();
  await useOne(page);
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Sign Out' }).click();
  await expect(page.getByText('1 edit on this device has not reached the server')).toBeVisible();
  await page.getByRole('button', { name: 'Sign out anyway' }).click();
  await expect(page.getByText('Signed out')).toBeVisible();
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});
