import { expect, test } from 'vitest';
import { createActor, SimulatedClock, waitFor } from 'xstate';
import { createCheckoutMachine, POLL_MS } from '@machines/checkout';

function start(effects) {
  const seen = [];
  const clock = new SimulatedClock();
  const tab = { show: (url) => seen.push(url), close: () => seen.push('closed') };
  const machine = createCheckoutMachine({
    openTab: () => seen.push('opened') && tab,
    createSession: async () => 'checkout',
    hasLanded: async () => true,
    onPaid: () => seen.push('paid'),
    onError: (error) => seen.push(error.message),
    ...effects,
  });
  const actor = createActor(machine, { clock }).start();
  actor.send({ type: 'start', errand: 'monthly' });
  return {
    actor,
    seen,
    clock,
    reaches: (state) => waitFor(actor, (snapshot) => snapshot.matches(state)),
  };
}

test('one tab opens during the click, and the wait outlasts a dropped connection', async () => {
  const answers = [() => Promise.reject(new Error('offline')), async () => false, async () => true];
  const { actor, seen, clock, reaches } = start({ hasLanded: () => answers.shift()() });
  actor.send({ type: 'start', errand: 'annual' });
  expect(seen).toEqual(['opened']);
  while (answers.length > 0) {
    await reaches({ waiting: 'pausing' });
    clock.increment(POLL_MS);
  }
  await reaches('idle');
  expect(seen).toEqual(['opened', 'checkout', 'paid']);
});

test('a blocked tab leaves the address for a link', async () => {
  const { context } = await start({ openTab: () => null }).reaches('waiting');
  expect(context).toMatchObject({ tab: null, url: 'checkout' });
});

test('a failure closes the empty tab and is reported', async () => {
  const { seen, reaches } = start({ createSession: () => Promise.reject(new Error('down')) });
  await reaches('idle');
  expect(seen).toEqual(['opened', 'closed', 'down']);
});
