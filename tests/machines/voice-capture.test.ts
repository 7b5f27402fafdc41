import { expect, test } from 'vitest';
import { createActor, SimulatedClock, waitFor } from 'xstate';
import { createVoiceCapture } from '@machines/voice-capture';

function start(effects = {}) {
  const seen = { open: 0, ran: [] };
  const clock = new SimulatedClock();
  const machine = createVoiceCapture({
    async record() {
      seen.open++;
      return { finish: async () => new Float32Array(1), release: () => seen.open-- };
    },
    transcribe: async () => ' used a can ',
    run: async (text) => void seen.ran.push(text),
    ...effects,
  });
  const actor = createActor(machine, { clock }).start();
  const reaches = async (state) =>
    (await waitFor(actor, (snapshot) => snapshot.matches(state))).context;
  const is = (state) => actor.getSnapshot().matches(state);
  const released = () => expect.poll(() => seen.open).toBe(0);
  actor.send({ type: 'start' });
  return {
    actor,
    seen,
    clock,
    reaches,
    is,
    released,
    listening: reaches({ recording: 'listening' }).catch(() => null),
  };
}

test('recording stops at 10 s, the command runs 500 ms after the transcript, and the badge goes after 2 s', async () => {
  const { seen, clock, reaches, is, released, listening } = start();
  await listening;
  clock.increment(9999);
  expect(is({ recording: 'listening' })).toBe(true);
  clock.increment(1);
  await reaches('reviewing');
  await released();
  clock.increment(499);
  expect(seen.ran).toEqual([]);
  clock.increment(1);
  await reaches({ ready: 'completed' });
  expect(seen.ran).toEqual(['used a can']);
  clock.increment(2000);
  expect(is({ ready: 'idle' })).toBe(true);
});

test('denied permission is explained, and Retry clears it', async () => {
  const { actor, reaches } = start({
    record: () => Promise.reject(new DOMException('no', 'NotAllowedError')),
  });
  expect((await reaches({ ready: 'error' })).failure.message).toBe(
    'Microphone access denied. Please enable microphone permissions.',
  );
  actor.send({ type: 'retry' });
  expect((await reaches({ ready: 'idle' })).failure).toBeNull();
});

test.each([
  ['silence', async () => '  ', 'No speech detected. Please try again.'],
  [
    'a failed transcription',
    () => Promise.reject(new Error('out of memory')),
    'Voice command failed: out of memory',
  ],
])('%s runs nothing and releases the microphone', async (_, transcribe, message) => {
  const { actor, seen, reaches, released, listening } = start({ transcribe });
  await listening;
  actor.send({ type: 'stop' });
  expect((await reaches({ ready: 'error' })).failure.message).toBe(message);
  await released();
  expect(seen.ran).toEqual([]);
});

test.each([
  ['while it is still being opened', false, (actor) => actor.send({ type: 'cancel' })],
  ['on cancel', true, (actor) => actor.send({ type: 'cancel' })],
  ['when the machine is stopped', true, (actor) => actor.stop()],
])('the microphone is released %s', async (_, waits, end) => {
  const { actor, seen, released, listening } = start();
  if (waits) await listening;
  expect(seen.open).toBe(1);
  end(actor);
  await released();
});

test('an empty command is ignored, and so is one sent while another runs', async () => {
  const { actor, seen, reaches } = start();
  actor.send({ type: 'cancel' });
  for (const text of ['  ', 'first', 'second']) actor.send({ type: 'submit', text });
  await reaches({ ready: 'completed' });
  expect(seen.ran).toEqual(['first']);
});
