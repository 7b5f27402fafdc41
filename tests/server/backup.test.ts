import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { create, extract } from 'tar';
import { expect, test, vi } from 'vitest';
import { holdfast } from '@tests/support/cli';
import { fixture, temporaryFolder } from '@tests/support/folders';
import { signIn, signUp } from '@tests/support/http';
import { emptyDatabase } from '@tests/support/postgres';
import { testServer } from '@tests/support/server';
import { connect, entry, storedLog } from '@tests/support/sockets';

const PHOTO = randomBytes(100_000).toString('hex');
const OK = { code: 0, stderr: '' };

const scratch = (name) => join(temporaryFolder(), name);

const photoPath = ({ me }) =>
  `/api/attachments/${me.household.id}/${me.household.epoch.number}/${createHash('sha256').update(PHOTO).digest('hex')}`;

async function write(owner, ids) {
  const phone = connect(owner, { receipts: true });
  for (const [index, id] of ids.entries()) {
    phone.log.push([entry(id)]);
    await expect.poll(() => phone.committed).toBe(index + 1);
  }
  phone.provider.disconnect();
}

async function backedUp(settings = {}) {
  const server = await testServer(settings);
  const owner = await signUp(server.url);
  await write(owner, ['rice', 'beans']);
  const headers = { cookie: owner.cookie };
  await fetch(server.url + photoPath(owner), { method: 'PUT', headers, body: PHOTO });
  const file = scratch('backup.tar.gz');
  expect(await holdfast(['backup', file], server)).toMatchObject(OK);
  return { server, owner, file };
}

function repacked(file, change) {
  const [cwd, copy] = [temporaryFolder(), scratch('changed.tar.gz')];
  extract({ file, cwd, sync: true });
  change(cwd);
  create({ file: copy, cwd, sync: true, gzip: true }, ['holdfast-backup.json', 'holdfast.db']);
  return copy;
}

vi.setConfig({ testTimeout: 120_000 });

test('a backup of a running server moves it whole, to SQLite and back', async () => {
  const { server, owner, file } = await backedUp({
    HOLDFAST_SECRET: 'a secret from the environment',
  });
  const book = scratch('radio.txt');
  writeFileSync(book, 'Channel 3');
  await holdfast(['library', 'add', book, '--title', 'Radio', '--category', 'document'], server);
  expect(await holdfast(['backup', file], server)).toMatchObject(OK);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readdirSync(join(file, '..'))).toEqual(['backup.tar.gz']);

  const between = scratch('data');
  expect(await holdfast(['restore', file, '--data', between])).toMatchObject(OK);
  expect(readdirSync(between)).toEqual(['attachments', 'holdfast.db', 'library', 'secret']);
  expect(await holdfast(['backup', file, '--data', between])).toMatchObject(OK);
  const env = { HOLDFAST_DATA: temporaryFolder(), ...(await emptyDatabase()) };
  expect(await holdfast(['restore', file], { env })).toMatchObject(OK);

  const moved = await testServer(env);
  const again = await signIn(moved.url, owner.email);
  expect(await storedLog(again)).toEqual([entry('rice'), entry('beans')]);
  expect((await again.get(photoPath(again))).body).toBe(PHOTO);
  expect(moved.context.secret.unseal('p', server.context.secret.seal('p', 'text'))).toBe('text');
  const { id } = (await again.get('/api/library')).body.items.find(
    (item) => item.title === 'Radio',
  );
  const link = await again.post('/api/library/download-content', { contentId: id });
  expect(await (await fetch(new URL(link.body.downloadUrl, moved.url))).text()).toBe('Channel 3');
  await write(again, ['salt']);
  expect(await storedLog(again)).toHaveLength(3);
});

test('restore waits for the server to stop, and keeps what it replaces', async () => {
  const { server, owner, file } = await backedUp();
  await write(owner, ['later']);
  expect(await holdfast(['restore', file], server)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('stop every Holdfast server'),
  });
  await server.close();
  const { stdout } = await holdfast(['restore', file], server);

  const logOn = async (env) => storedLog(await signIn((await testServer(env)).url, owner.email));
  expect(await logOn(server.env)).toHaveLength(2);
  expect(await logOn({ HOLDFAST_DATA: /is in (\S+);/.exec(stdout)[1] })).toHaveLength(3);
});

test('restore replaces a database that is corrupt', async () => {
  const { file } = await backedUp();
  const data = temporaryFolder();
  writeFileSync(join(data, 'holdfast.db'), randomBytes(8192));
  expect(await holdfast(['restore', file, '--data', data])).toMatchObject(OK);
  const { context } = await testServer({ HOLDFAST_DATA: data });
  expect(await context.db.selectFrom('users').select('id').execute()).toHaveLength(1);
});

test('an archive of no use gets one sentence and changes nothing', async () => {
  const { server, owner, file } = await backedUp();
  await write(owner, ['later']);
  await server.close();
  const bytes = readFileSync(file);
  const holding = (contents) => {
    writeFileSync(file, contents);
    return file;
  };
  const newerFormat = repacked(file, (folder) =>
    writeFileSync(join(folder, 'holdfast-backup.json'), '{"format":2}'),
  );
  const newerDatabase = repacked(file, (folder) =>
    new Sqlite(join(folder, 'holdfast.db'))
      .exec("insert into kysely_migration values ('9999-future', '2099-01-01')")
      .close(),
  );
  const before = readdirSync(server.env.HOLDFAST_DATA, { recursive: true });
  async function expectRefusal(path, words, env = {}) {
    const { code, stderr } = await holdfast(['restore', path], { env: { ...server.env, ...env } });
    expect([code, ...stderr.trim().split('\n')]).toEqual([1, expect.stringContaining(words)]);
  }

  await expectRefusal(file, 'HOLDFAST_SECRET', { HOLDFAST_SECRET: 'not the one in the archive' });
  await expectRefusal(newerFormat, 'newer version');
  await expectRefusal(newerDatabase, 'newer version');
  await expectRefusal(holding(bytes.subarray(0, -4)), 'damaged');
  await expectRefusal(holding(bytes.with(50_000, bytes[50_000] ^ 1)), 'damaged');
  await expectRefusal(holding(gzipSync(PHOTO)), 'not made by');
  const absent = scratch('data');
  await expectRefusal(fixture('format-1/backup.json'), 'not made by', { HOLDFAST_DATA: absent });

  expect(existsSync(absent)).toBe(false);
  expect(readdirSync(server.env.HOLDFAST_DATA, { recursive: true })).toEqual(before);
  const { url } = await testServer(server.env);
  expect(await storedLog(await signIn(url, owner.email))).toHaveLength(3);
});

test('backup refuses a folder without data, and overwrites only a backup', async () => {
  const { stderr } = await holdfast(['backup', scratch('b.tar.gz'), '--data', temporaryFolder()]);
  expect(stderr).toContain('holds no Holdfast data');
  const server = await testServer();
  const refusal = await holdfast(['backup', join(server.env.HOLDFAST_DATA, 'secret')], server);
  expect(refusal).toMatchObject({ code: 1, stderr: expect.stringContaining('is not a backup') });
});
