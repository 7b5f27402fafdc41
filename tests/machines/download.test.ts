import { expect, test, vi } from 'vitest';
import { createActor, SimulatedClock, waitFor } from 'xstate';
import { createDownloadMachine, LinkDropped } from '@machines/download';

/** A device whose transfers the test ends by hand. */
function device(held = {}, overrides = {}) {
  const disk = { hasCopy: false, partial: null, isPaused: false, ...held };
  const transfers = [];
  const clock = new SimulatedClock();
  const release = vi.fn();
  const effects = {
    inspect: async () => ({ ...disk }),
    mark: async (state) =>
      void Object.assign(disk, {
        isPaused: state === 'paused',
        partial: state === 'paused' ? disk.partial || null : (disk.partial ?? 0),
      }),
    queue: (onTurn) => (onTurn(), release),
    checkSpace: async () => {},
    transfer: (onProgress, signal) =>
      new Promise((finish, fail) =>
        transfers.push({
          from: disk.partial,
          signal,
          finish,
          fail,
          reach: (bytes) => onProgress((disk.partial = bytes)),
        }),
      ),
    verify: async () => void Object.assign(disk, { hasCopy: true, partial: null }),
    discard: async (what) =>
      void Object.assign(disk, { partial: null, hasCopy: disk.hasCopy && what === 'partial' }),
    ...overrides,
  };
  const actor = createActor(createDownloadMachine(effects), { clock }).start();
  const reaches = async (state) =>
    (await waitFor(actor, (snapshot) => snapshot.matches(state))).context;
  const transferring = async () => (await reaches({ active: 'transferring' }), transfers.at(-1));
  const send = (type) => actor.send({ type });
  return { disk, transfers, clock, release, reaches, transferring, send };
}

test('pausing stops the transfer and gives up its turn, and resuming carries on from there', async () => {
  const { send, transferring, reaches, release } = device();
  send('start');
  const first = await transferring();
  first.reach(50);
  send('pause');
  expect(await reaches('paused')).toMatchObject({ bytes: 50, hasCopy: false });
  expect([first.signal.aborted, release.mock.calls.length]).toEqual([true, 1]);
  send('start');
  const second = await transferring();
  expect(second.from).toBe(50);
  second.finish();
  expect(await reaches('idle')).toMatchObject({ hasCopy: true, error: null });
});

test('a dropped link is tried again, later each time, and at once when the network is back', async () => {
  const { transferring, reaches, clock, send, transfers } = device({ partial: 10 });
  for (const wait of [1000, 2000]) {
    (await transferring()).fail(new LinkDropped());
    await reaches('waiting');
    clock.increment(wait - 1);
    await reaches('waiting');
    clock.increment(1);
  }
  (await transferring()).fail(new LinkDropped());
  await reaches('waiting');
  send('online');
  await transferring();
  expect(transfers.map(({ from }) => from)).toEqual([10, 10, 10, 10]);
});

test('after a reload, a paused download stays paused', async () => {
  const { reaches, transfers } = device({ partial: 10, isPaused: true });
  expect(await reaches('paused')).toMatchObject({ bytes: 10 });
  expect(transfers).toEqual([]);
});

test('nothing is fetched that would not fit', async () => {
  const { send, reaches, transfers } = device(
    {},
    { checkSpace: () => Promise.reject(new Error('No room.')) },
  );
  send('start');
  expect(await reaches('idle')).toMatchObject({ error: 'No room.', hasCopy: false });
  expect(transfers).toEqual([]);
});

test('a re-download that fails or is cancelled leaves the old copy', async () => {
  const { send, reaches, transferring } = device({ hasCopy: true });
  await reaches('idle');
  send('start');
  (await transferring()).fail(new LinkDropped('No server.'));
  expect(await reaches('idle')).toMatchObject({ hasCopy: true, error: 'No server.' });
  send('start');
  await transferring();
  send('cancel');
  expect(await reaches('idle')).toMatchObject({ hasCopy: true, error: null });
  send('remove');
  expect(await reaches('idle')).toMatchObject({ hasCopy: false });
});

test('an evicted copy stops counting as downloaded', async () => {
  const { send, reaches, disk } = device({ hasCopy: true });
  expect(await reaches('idle')).toMatchObject({ hasCopy: true });
  disk.hasCopy = false;
  send('recheck');
  expect(await reaches('idle')).toMatchObject({ hasCopy: false });
});
