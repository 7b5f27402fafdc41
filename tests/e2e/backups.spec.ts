import { rmSync } from 'node:fs';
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
import { PASSWORD } from '@tests/support/http';
import { button, choose, savedBy } from '@tests/support/page-actions';

const INVENTORY = '/app/inventory';

const storedLogs = (page) =>
  page.evaluate(
    async () => (await indexedDB.databases()).filter(({ name }) => name.endsWith('.log')).length,
  );

async function twoPhones(newPhone) {
  const [first, second] = [await newPhone(), await newPhone()];
  const email = await signUp(first, INVENTORY);
  await addItem(first, 'Chili', 10, 'cans');
  await synced(first);
  await signIn(second, email, INVENTORY);
  await Promise.all([first, second].map(installed));
  return { first, second, email };
}

test('a backup carries edits between two phones with no server, and twice changes nothing', async ({
  newPhone,
  server,
}) => {
  const { first, second } = await twoPhones(newPhone);
  await server.stop();
  for (const page of [first, second]) await button(page, 'Use one Chili').click();
  await button(first, 'Export').click();
  const backup = await savedBy(first.getByRole('menuitem', { name: 'Full backup' }));
  for (const summary of ['It holds 1 edit that this device lacks.', 'This device has every edit']) {
    await button(second, 'Import').click();
    await choose(second, { ...backup, name: 'backup.txt' });
    await expect(second.getByText(summary)).toBeVisible();
    await button(second, 'Merge backup').click();
    await expect(second.getByText('8 cans')).toBeVisible();
    await expect(statusOf(second)).toHaveText('Saved on this device (2 edits waiting)');
  }
});

test('a cleared household is erased from each phone, after an offer to export unsent edits', async ({
  newPhone,
}) => {
  const { first, second } = await twoPhones(newPhone);
  await second.context().setOffline(true);
  await button(second, 'Use one Chili').click();
  await first.request.post('/api/household/clear');
  await expect(first.getByText('No supplies yet')).toBeVisible();
  await expect.poll(() => storedLogs(first)).toBe(1);

  await second.context().setOffline(false);
  await expect(second.getByText('has 1 edit that never reached the server')).toBeVisible();
  const { buffer } = await savedBy(button(second, 'Export it'));
  expect(JSON.parse(buffer).inventory).toMatchObject([{ name: 'Chili', quantity: 9 }]);
  await button(second, 'Discard it').click();
  await button(second, 'Discard for good').click();
  await expect.poll(() => storedLogs(second)).toBe(1);
});

test('after the server is wiped, only the same person is offered the earlier copy', async ({
  newPhone,
  server,
}) => {
  const page = await newPhone();
  const email = await signUp(page, INVENTORY);
  await addItem(page, 'Chili', 10, 'cans');
  await synced(page);
  await page.goto('about:blank');
  await server.stop();
  rmSync(server.env.HOLDFAST_DATA, { recursive: true });
  await server.start();

  await signUp(page, INVENTORY);
  await expect(page.getByText('No supplies yet')).toBeVisible();
  await expect(page.getByText('earlier copy')).toBeHidden();

  await page.request.post('/api/auth/sign-up', {
    data: { email, password: PASSWORD, displayName: 'Sam' },
  });
  await page.reload();
  await button(page, 'Merge it in').click();
  await button(page, 'Import its contents').click();
  await expect(page.getByText('earlier copy')).toHaveCount(0);
  await expect(page.getByText('10 cans')).toBeVisible();
  await synced(page);
});
