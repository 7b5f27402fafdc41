import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLOSE } from '@shared/protocol/sync';
import { signUp } from '@tests/support/http';
import { testServer } from '@tests/support/server';
import { connect } from '@tests/support/sockets';

const PAGE = Buffer.from('<script>alert(1)</script>');
const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex');

const pathOf = ({ me }, bytes = PAGE) =>
  `/api/attachments/${me.household.id}/${me.household.epoch.number}/${hashOf(bytes)}`;

const upload = ({ url, cookie }, path, body = PAGE) =>
  fetch(url + path, { method: 'PUT', headers: { cookie }, body });

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));

async function family(url) {
  const owner = await signUp(url);
  const { token } = (await owner.post('/api/household/invites')).body;
  return { owner, member: await signUp(url, { invite: token }) };
}

test('an attachment is readable only by its household, and never as a page', async () => {
  const { url } = await testServer();
  const { owner, member } = await family(url);
  const stranger = await signUp(url);
  expect((await upload(owner, pathOf(owner))).status).toBe(200);

  const { body, headers } = await member.get(pathOf(owner));
  expect(body).toBe(String(PAGE));
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': 'application/octet-stream',
    'content-disposition': expect.stringMatching(/^attachment/),
    'content-security-policy': expect.stringContaining('sandbox'),
    'cache-control': 'no-store',
  });
  expect((await stranger.get(pathOf(owner))).status).toBe(403);
  expect((await upload(stranger, pathOf(owner))).status).toBe(403);
  expect(await stranger.get(pathOf(stranger))).toMatchObject({
    status: 404,
    body: { error: { code: 'not-found' } },
  });
  expect((await fetch(url + pathOf(owner))).status).toBe(401);
});

test('a wrong hash, a bad name and an oversized file are refused and leave nothing', async () => {
  const { url, env } = await testServer();
  const owner = await signUp(url);
  const large = Buffer.alloc(25 * 2 ** 20 + 1);
  expect((await upload(owner, pathOf(owner), 'other bytes')).status).toBe(400);
  expect((await owner.get(pathOf(owner).replace(/\w+$/, '..%2F..%2F..%2Fsecret'))).status).toBe(
    400,
  );
  expect(await (await upload(owner, pathOf(owner, large), large)).text()).toContain('25 MB');
  expect(filesIn(join(env.HOLDFAST_DATA, 'attachments'))).toEqual([]);
});

test('Clear All Data is for the owner, closes every socket, and leaves no trace on disk', async () => {
  const { url, env, context } = await testServer();
  const { owner, member } = await family(url);
  const neighbour = await signUp(url);
  await upload(owner, pathOf(owner));
  await upload(neighbour, pathOf(neighbour, 'theirs'), 'theirs');
  const phone = connect(member);
  phone.log.push([JSON.stringify({ id: '1', name: 'forty secret cans' })]);
  const holding = (text) =>
    filesIn(env.HOLDFAST_DATA).filter((file) => readFileSync(file).includes(text));
  const rows = () => context.db.selectFrom('updates').select('id').execute();
  await expect.poll(rows).toHaveLength(1);
  expect(holding('forty secret cans').length > 0, 'in the data folder').toBe(!env.DATABASE_URL);

  expect((await member.post('/api/household/clear')).status).toBe(403);
  const { body } = await owner.post('/api/household/clear', { epoch: 1 });
  expect(body.household.epoch).toEqual({ number: 2, reason: 'cleared' });
  expect(await phone.closed).toBe(CLOSE.notAMember);
  expect([...holding('forty secret cans'), ...holding(PAGE), ...(await rows())]).toEqual([]);
  expect(holding('theirs')).toHaveLength(1);
  expect((await upload(member, pathOf(member))).status, 'a phone still in the old epoch').toBe(403);
  expect(
    (await owner.post('/api/household/clear', { epoch: 1 })).status,
    'a repeated request',
  ).toBe(409);
});
