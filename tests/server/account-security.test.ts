import { TOTP } from 'otpauth';
import { expect, onTestFinished, test } from 'vitest';
import { holdfast } from '@tests/support/cli';
import { Client, PASSWORD, signIn, signUp } from '@tests/support/http';
import { linkIn, openMailbox } from '@tests/support/mailbox';
import { testServer } from '@tests/support/server';

const email = 'kim@example.com';

test('confirmation and reset go by mail, work once, expire, and a reset ends other sign-ins', async () => {
  let now = Date.now();
  const mailbox = await openMailbox();
  onTestFinished(mailbox.close);
  const { url } = await testServer(
    { SMTP_URL: mailbox.url, HOLDFAST_PUBLIC_URL: 'http://pantry.example' },
    () => now,
  );
  async function nextLink() {
    await expect.poll(() => mailbox.mails.length).toBe(1);
    return linkIn(mailbox.mails.pop());
  }

  const first = new Client(url);
  await first.post('/api/auth/sign-up', {
    email,
    password: PASSWORD,
    displayName: 'Kim',
    flags: 'plan=annual&trial=true&other=1',
  });
  expect(first.cookie).toBe('');
  expect((await nextLink()).href).toMatch(
    /^http:\/\/pantry.example\/auth\?confirm=[\w-]+&plan=annual&trial=true$/,
  );
  await expect(signIn(url, email)).rejects.toThrow('confirm your email');
  const confirm = { token: (await nextLink()).searchParams.get('confirm') };
  expect((await first.post('/api/auth/confirm', confirm)).body.user.email).toBe(email);
  expect((await new Client(url).post('/api/auth/confirm', confirm)).status).toBe(400);

  const second = new Client(url);
  async function resetForm() {
    await second.post('/api/auth/reset', { email });
    return { token: (await nextLink()).searchParams.get('token'), password: 'a new one' };
  }
  const stale = await resetForm();
  now += 61 * 60_000;
  expect((await second.post('/api/auth/set-password', stale)).status).toBe(400);
  const fresh = await resetForm();
  expect((await second.post('/api/auth/set-password', fresh)).status).toBe(200);
  expect((await second.post('/api/auth/set-password', fresh)).status).toBe(400);
  expect([(await first.get('/api/me')).status, (await second.get('/api/me')).status]).toEqual([
    401, 200,
  ]);
  expect((await second.post('/api/auth/reset', { email: 'nobody@example.com' })).status).toBe(200);
});

test('two-factor takes each code once, and the operator’s link gets past a lost phone', async () => {
  let now = Date.now();
  const { url, env } = await testServer({}, () => now);
  const user = await signUp(url, { email });
  const { secret } = (await user.post('/api/account/two-factor/start', { password: PASSWORD }))
    .body;
  const current = () => new TOTP({ secret }).generate({ timestamp: now });
  const { recoveryCodes } = (await user.post('/api/account/two-factor/finish', { code: current() }))
    .body;
  const outcome = async (code) =>
    (await new Client(url).post('/api/auth/sign-in', { email, password: PASSWORD, code })).body
      .error?.code ?? 'in';

  now += 30_000;
  const tries = [
    undefined,
    'abcdef',
    current(),
    current(),
    recoveryCodes[0].toUpperCase(),
    recoveryCodes[0],
  ];
  const outcomes = [];
  for (const code of tries) outcomes.push(await outcome(code));
  expect(outcomes).toEqual(['code-required', 'bad-code', 'in', 'bad-code', 'in', 'bad-code']);

  const { stdout } = await holdfast(['admin', 'reset-link', 'KIM@example.com'], { env });
  await new Client(url).post('/api/auth/set-password', {
    token: new URL(stdout).searchParams.get('token'),
    password: PASSWORD,
  });
  expect(await outcome()).toBe('in');
});

test('changing the password needs the old one and ends the other sign-ins', async () => {
  const { url } = await testServer();
  const here = await signUp(url);
  const there = await signIn(url, here.email);
  expect(
    (await here.post('/api/account/password', { currentPassword: 'wrong', password: 'a new one' }))
      .status,
  ).toBe(400);
  await here.post('/api/account/password', { currentPassword: PASSWORD, password: 'a new one' });
  expect([(await here.get('/api/me')).status, (await there.get('/api/me')).status]).toEqual([
    200, 401,
  ]);
});

test('the phone number is validated and sealed, and an admin sees only that it was accessed', async () => {
  const { url, context, env } = await testServer();
  const [user, admin] = [await signUp(url), await signUp(url)];
  expect(await holdfast(['admin', 'grant', admin.email], { env })).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('never confirmed'),
  });
  expect((await user.request('PUT', '/api/profile/phone', { phone: 'call me' })).status).toBe(400);
  await user.request('PUT', '/api/profile/phone', { phone: '+1 (555) 010-0199' });
  for (let read = 0; read < 21; read++)
    expect((await user.get('/api/profile')).body.phone).toBe('+15550100199');

  const { body } = await admin.get('/api/admin/access-log');
  expect(body.events).toHaveLength(20);
  expect(body.events[0]).toMatchObject({
    accessType: 'SELECT',
    accessedProfileId: user.me.user.id,
    ipAddress: '127.0.0.1',
  });
  expect(
    JSON.stringify([body, await context.db.selectFrom('private_profiles').selectAll().execute()]),
  ).not.toContain('5550100199');
});

test.each([
  ['true', 200],
  ['false', 429],
])('with HOLDFAST_TRUST_PROXY=%s, the next forwarded address gets %i', async (trust, status) => {
  const { url } = await testServer({ HOLDFAST_TRUST_PROXY: trust });
  const { token } = (await (await signUp(url)).post('/api/household/invites')).body;
  const from = (address) =>
    new Client(url).post(
      '/api/household/invites/preview',
      { token },
      { 'x-forwarded-for': address },
    );
  for (let count = 0; count < 60; count++) await from('192.0.2.1');
  expect([(await from('192.0.2.1')).status, (await from('192.0.2.2')).status]).toEqual([
    429,
    status,
  ]);
});
