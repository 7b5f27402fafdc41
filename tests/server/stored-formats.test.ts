import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { holdfast } from '@tests/support/cli';
import { fixture, temporaryFolder } from '@tests/support/folders';
import { signIn } from '@tests/support/http';
import { emptyDatabase } from '@tests/support/postgres';
import { testServer } from '@tests/support/server';
import { connect, storedLog } from '@tests/support/sockets';

async function expectFrozenHousehold(env) {
  const owner = await signIn((await testServer(env)).url, 'frozen@example.com');
  expect(owner.me).toMatchObject({ user: { displayName: 'Sam' }, household: { role: 'owner' } });
  const log = readFileSync(fixture('format-1/log.jsonl'), 'utf8').trimEnd().split('\n');
  expect(await storedLog(owner)).toEqual(log);
  const pages = connect(owner, { room: owner.me.household.rooms.pages });
  await pages.synced;
  expect(pages.doc.getText('notes').toJSON()).toBe('Meet at the library.');
}

test('a format-1 database opens with its account, log and pages', async () => {
  const data = temporaryFolder();
  copyFileSync(fixture('format-1/holdfast.db'), join(data, 'holdfast.db'));
  await expectFrozenHousehold({ HOLDFAST_DATA: data });
});

test('a format-1 archive restores', async () => {
  const env = { HOLDFAST_DATA: temporaryFolder(), ...(await emptyDatabase()) };
  const restored = await holdfast(['restore', fixture('format-1/server.tar.gz')], { env });
  expect(restored).toMatchObject({ code: 0, stderr: '' });
  await expectFrozenHousehold(env);
});

test('a database from a newer version is refused in one sentence', async () => {
  const { context, close, env } = await testServer();
  const future = { name: '9999-future', timestamp: '2099-01-01T00:00:00.000Z' };
  await context.db.insertInto('kysely_migration').values(future).execute();
  await close();
  expect(await holdfast(['serve'], { env })).toEqual({
    code: 1,
    stdout: '',
    stderr:
      'This database was written by a newer version of Holdfast; update Holdfast to open it.\n',
  });
});
