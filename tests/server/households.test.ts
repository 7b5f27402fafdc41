import { expect, test } from 'vitest';
import { DAY_MS } from '@shared/calendar';
import { Client, invited, newEmail, PASSWORD, signUp } from '@tests/support/http';
import { testServer } from '@tests/support/server';
import { connect, entry, storedLog } from '@tests/support/sockets';

const tokenFrom = async (owner) => (await owner.post('/api/household/invites')).body.token;

test('an invitation works once and expires', async () => {
  let now = Date.now();
  const { url } = await testServer({}, () => now);
  const [owner, first, second] = [await signUp(url), await signUp(url), await signUp(url)];
  const [token, stale] = [await tokenFrom(owner), await tokenFrom(owner)];
  expect((await first.post('/api/household/join', { token })).body.household).toMatchObject({
    id: owner.me.household.id,
    role: 'member',
  });
  expect((await second.post('/api/household/join', { token })).status).toBe(400);
  now += 8 * DAY_MS;
  expect((await second.post('/api/household/join', { token: stale })).status).toBe(400);
  expect((await second.get('/api/me')).body.household.id).toBe(second.me.household.id);
});

test('a removed member is cut off at once, and gets back the household they had', async () => {
  const { url } = await testServer();
  const [owner, member] = [await signUp(url), await signUp(url)];
  const before = connect(member, { receipts: true });
  before.log.push([entry('my own')]);
  await expect.poll(() => before.committed).toBe(1);
  await member.post('/api/household/join', { token: await tokenFrom(owner) });
  const shared = connect(member, { room: owner.me.household.rooms.log });
  await shared.synced;
  const { members } = (await owner.get('/api/household/members')).body;
  expect(members[1].devices).toEqual([{ name: 'Unknown device', syncedAt: expect.any(Number) }]);

  await owner.request('DELETE', `/api/household/members/${member.me.user.id}`);
  expect(await shared.closed).toBe(4403);
  expect(await storedLog(member)).toEqual([entry('my own')]);
});

test('an owner hands over before leaving, and their invitations die', async () => {
  const { url } = await testServer();
  const owner = await signUp(url);
  const heir = await invited(owner);
  const token = await tokenFrom(owner);
  expect(
    (await owner.request('DELETE', '/api/account', { password: PASSWORD })).body.error.code,
  ).toBe('owner-of-others');
  await owner.request('PUT', '/api/household/owner', { userId: heir.me.user.id });
  expect((await owner.post('/api/household/leave')).body.household.id).not.toBe(
    heir.me.household.id,
  );
  expect((await heir.get('/api/me')).body.household).toMatchObject({
    role: 'owner',
    members: [{ id: heir.me.user.id }],
  });
  expect((await (await signUp(url)).post('/api/household/join', { token })).status).toBe(400);
});

test('invite-only sign-up closes after the first account, and a household stops at 20', async () => {
  const { url } = await testServer({ HOLDFAST_SIGNUP: 'invite' });
  const owner = await signUp(url);
  const form = { email: newEmail(), password: PASSWORD, displayName: 'Lee' };
  expect((await new Client(url).post('/api/auth/sign-up', form)).status).toBe(403);
  expect(
    (await new Client(url).post('/api/auth/sign-up', { ...form, invite: 'guess' })).status,
  ).toBe(400);
  for (let count = 1; count < 20; count++) await invited(owner);
  await expect(invited(owner)).rejects.toThrow('up to 20 members');
});

test('deleting the last account erases its household', async () => {
  const { url, context } = await testServer();
  const owner = await signUp(url);
  const phone = connect(owner, { receipts: true });
  phone.log.push([entry('private')]);
  await expect.poll(() => phone.committed).toBe(1);
  expect((await owner.request('DELETE', '/api/account', { password: 'wrong' })).status).toBe(400);
  await owner.request('DELETE', '/api/account', { password: PASSWORD });
  expect(await phone.closed).toBe(4401);
  for (const table of ['users', 'households', 'updates'])
    expect(await context.db.selectFrom(table).selectAll().execute()).toEqual([]);
});
