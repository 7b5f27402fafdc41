import { expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { createAuthMachine } from '@machines/auth';

const KIM = { user: { id: 'kim' } };
const unreachable = () => Promise.reject(new Error('unreachable'));

function start(effects) {
  const defaults = {
    remembered: () => null,
    remember() {},
    fetchMe: async () => null,
    signOut: async () => {},
  };
  const actor = createActor(createAuthMachine({ ...defaults, ...effects })).start();
  return {
    actor,
    reaches: async (state) => (await waitFor(actor, ({ value }) => value === state)).context,
  };
}

test('a remembered account is there before the server answers, and stays if it never can', async () => {
  const { actor, reaches } = start({ remembered: () => KIM, fetchMe: unreachable });
  expect(actor.getSnapshot().context.me).toBe(KIM);
  expect((await reaches('signedIn')).me).toBe(KIM);
});

test('an expired sign-in keeps the account, so the local copy stays open', async () => {
  expect((await start({ remembered: () => KIM }).reaches('signedOut')).me).toBe(KIM);
});

test('a failed attempt shows its message, and the next one signs in and is remembered', async () => {
  const remembered = [];
  const { actor, reaches } = start({ remember: (me) => remembered.push(me) });
  actor.send({ type: 'submit', attempt: unreachable });
  expect((await reaches('signedOut')).error).toBe('unreachable');
  actor.send({ type: 'submit', attempt: async () => KIM });
  expect(await reaches('signedIn')).toEqual({ me: KIM, error: null });
  expect(remembered).toEqual([KIM]);
});

test.each([
  ['works', async () => {}, 'signedOut', { me: null, error: null }],
  ['fails', unreachable, 'signedIn', { me: KIM, error: 'unreachable' }],
])('signing out when it %s', async (_, signOut, state, context) => {
  const { actor, reaches } = start({ fetchMe: async () => KIM, signOut });
  await reaches('signedIn');
  actor.send({ type: 'signOut', scope: 'local' });
  expect(await reaches(state)).toEqual(context);
});
