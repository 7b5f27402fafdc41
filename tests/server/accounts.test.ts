import { get } from 'node:http';
import { expect, test } from 'vitest';
import { setupLink } from '@server/accounts/admin';
import { Client, PASSWORD, signIn, signUp } from '@tests/support/http';
import { testServer } from '@tests/support/server';

test('an address matches in any letter case, and signs up only once', async () => {
  const { url } = await testServer();
  const first = await signUp(url, { email: ' Kim@Example.com ' });
  expect((await signIn(url, 'KIM@example.COM')).me).toEqual(first.me);
  const again = await new Client(url).post('/api/auth/sign-up', {
    email: 'kim@example.com',
    password: PASSWORD,
    displayName: 'K',
  });
  expect(again).toMatchObject({
    status: 409,
    body: { error: { message: expect.stringContaining('already exists') } },
  });
});

test('the cookie is HttpOnly, and the database holds neither it nor the password', async () => {
  const { url, context } = await testServer();
  const client = new Client(url);
  const { headers } = await client.post('/api/auth/sign-up', {
    email: 'kim@example.com',
    password: PASSWORD,
    displayName: 'K',
  });
  expect(headers.get('set-cookie')).toMatch(/HttpOnly/);
  const stored = JSON.stringify(
    await context.db.selectFrom(['sessions', 'users']).selectAll().execute(),
  );
  expect(stored).not.toContain(client.cookie.split('=')[1]);
  expect(stored).not.toContain(PASSWORD);
});

test.each([
  ['local', [401, 200]],
  ['others', [200, 401]],
  ['global', [401, 401]],
])('signing out with scope %s', async (scope, statuses) => {
  const { url } = await testServer();
  const here = await signUp(url);
  const there = await signIn(url, here.email);
  const { cookie } = here;
  await here.post('/api/auth/sign-out', { scope });
  expect([
    (await here.get('/api/me', { cookie })).status,
    (await there.get('/api/me')).status,
  ]).toEqual(statuses);
});

test('guessing stops within 20 tries, even in parallel, and the lock lifts', async () => {
  let now = Date.now();
  const { url } = await testServer({}, () => now);
  const { email } = await signUp(url);
  const guess = () => new Client(url).post('/api/auth/sign-in', { email, password: 'guess' });
  const statuses = (await Promise.all(Array.from({ length: 20 }, guess))).map(
    ({ status }) => status,
  );
  expect(statuses.filter((status) => status === 401)).toHaveLength(10);
  expect(statuses.filter((status) => status === 429)).toHaveLength(10);
  now += 16 * 60_000;
  expect((await signIn(url, email)).me.user.email).toBe(email);
});

test('only the set-up link makes an admin, and only once', async () => {
  const { url, context } = await testServer();
  const [first, second] = [await signUp(url), await signUp(url)];
  const token = new URL(await setupLink(context)).searchParams.get('setup');
  expect(first.me.user.isAdmin).toBe(false);
  expect((await second.post('/api/admin/setup', { token })).body.user.isAdmin).toBe(true);
  expect((await first.post('/api/admin/setup', { token })).status).toBe(400);
  expect(await setupLink(context)).toBeNull();
});

test('a foreign Origin, an unknown Host and a bad body each get a clear refusal', async () => {
  const { url } = await testServer({ HOLDFAST_ALLOWED_HOSTS: 'pantry.lan' });
  const client = await signUp(url);
  const statusAs = (host) =>
    new Promise((resolve) =>
      get(`${url}/healthz`, { headers: { host } }, (res) => resolve(res.resume().statusCode)),
    );
  expect([await statusAs('pantry.lan:8787'), await statusAs('elsewhere.example')]).toEqual([
    200, 403,
  ]);
  expect(
    (await client.post('/api/auth/sign-out', {}, { origin: 'https://elsewhere.example' })).status,
  ).toBe(403);
  expect(
    (await client.post('/api/auth/sign-in', { email: 'x'.repeat(200_000) })).body.error.code,
  ).toBe('too-large');
  expect((await client.post('/api/auth/sign-in', 'text')).body.error.code).toBe('invalid');
  expect((await client.get('/api/nothing')).status).toBe(404);
});
