import { assign, emit, enqueueActions, fromCallback, fromPromise, setup } from 'xstate';
import { messageOf } from '@shared/text';

/** What the device holds of one file. A finished copy stays until its replacement has been verified. */
export interface Holding {
  hasCopy: boolean;
  /** The bytes stored of an unfinished download; null when there is none. */
  partial: number | null;
  isPaused: boolean;
}

/** The connection failed, so trying again later may work. */
export class LinkDropped extends Error {}

export interface DownloadEffects {
  /** Looks at the stored bytes themselves, since a browser may have evicted them. */
  inspect(): Promise<Holding>;
  /** Records that the file is wanted, or paused, so that a reload knows which. */
  mark(state: 'wanted' | 'paused'): Promise<void>;
  /** Calls back when it is this file's turn. The function returned gives the turn up. */
  queue(onTurn: () => void): () => void;
  /** Rejects if what is left to fetch would not fit. */
  checkSpace(): Promise<void>;
  /** Fetches from where the stored bytes end. */
  transfer(onProgress: (bytes: number) => void, signal: AbortSignal): Promise<void>;
  /** Makes the download the device's copy if its hash is right. If not, discards it and rejects. */
  verify(onProgress: (bytes: number) => void, signal: AbortSignal): Promise<void>;
  discard(what: 'partial' | 'everything'): Promise<void>;
}

export type DownloadEvent =
  | { type: 'start' | 'pause' | 'cancel' | 'remove' | 'recheck' | 'online' | 'turn' }
  | { type: 'progress'; bytes: number };

interface Context {
  hasCopy: boolean;
  /** Fetched so far; while verifying, checked so far. */
  bytes: number;
  /** Drops in a row with no progress between them. */
  drops: number;
  error: string | null;
}

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

type Report = (bytes: number) => void;

const reportToSelf =
  ({ self }: { self: { send(event: DownloadEvent): void } }): Report =>
  (bytes) =>
    self.send({ type: 'progress', bytes });

const orFail = {
  target: '#download.stopping',
  actions: { type: 'fail', params: ({ event }: { event: { error: unknown } }) => event.error },
} as const;

export const createDownloadMachine = (effects: DownloadEffects) =>
  setup({
    types: {
      context: {} as Context,
      events: {} as DownloadEvent,
      emitted: {} as { type: 'finished' } | { type: 'failed'; message: string },
    },
    actors: {
      inspect: fromPromise(() => effects.inspect()),
      mark: fromPromise<void, 'wanted' | 'paused'>(({ input }) => effects.mark(input)),
      queue: fromCallback(({ sendBack }) => effects.queue(() => sendBack({ type: 'turn' }))),
      checkSpace: fromPromise(() => effects.checkSpace()),
      transfer: fromPromise<void, Report>(({ input, signal }) => effects.transfer(input, signal)),
      verify: fromPromise<void, Report>(({ input, signal }) => effects.verify(input, signal)),
      discard: fromPromise<void, 'partial' | 'everything'>(({ input }) => effects.discard(input)),
    },
    actions: {
      hold: assign((_, { hasCopy, partial }: Holding) => ({ hasCopy, bytes: partial ?? 0 })),
      fail: enqueueActions(({ enqueue }, error: unknown) => {
        enqueue.assign({ error: messageOf(error) });
        enqueue.emit({ type: 'failed', message: messageOf(error) });
      }),
    },
    delays: {
      retry: ({ context }) => Math.min(FIRST_RETRY_MS * 2 ** (context.drops - 1), LONGEST_RETRY_MS),
    },
  }).createMachine({
    id: 'download',
    context: { hasCopy: false, bytes: 0, drops: 0, error: null },
    initial: 'checking',
    states: {
      checking: {
        invoke: {
          src: 'inspect',
          onDone: [
            {
              guard: ({ event }) => event.output.partial === null,
              target: 'idle',
              actions: { type: 'hold', params: ({ event }) => event.output },
            },
            {
              guard: ({ event, context }) => event.output.isPaused || context.error !== null,
              target: 'paused',
              actions: { type: 'hold', params: ({ event }) => event.output },
            },
            // The page was closed in the middle of it.
            { target: 'starting', actions: { type: 'hold', params: ({ event }) => event.output } },
          ],
          onError: {
            target: 'idle',
            actions: assign({ hasCopy: false, error: ({ event }) => messageOf(event.error) }),
          },
        },
        on: { start: 'starting' },
      },
      idle: { on: { start: 'starting', remove: 'discarding', recheck: 'checking' } },
      paused: { on: { start: 'starting', cancel: 'discarding', recheck: 'checking' } },
      starting: {
        entry: assign({ error: null, drops: 0 }),
        invoke: { src: 'mark', input: 'wanted', onDone: 'active', onError: orFail },
      },
      active: {
        invoke: { src: 'queue' },
        initial: 'queued',
        on: {
          pause: 'stopping',
          cancel: 'discarding',
          progress: {
            actions: assign(({ context, event: { bytes } }) => ({
              bytes,
              drops: bytes > context.bytes ? 0 : context.drops,
            })),
          },
        },
        states: {
          queued: { on: { turn: 'checkingSpace' } },
          checkingSpace: { invoke: { src: 'checkSpace', onDone: 'transferring', onError: orFail } },
          transferring: {
            invoke: {
              src: 'transfer',
              input: reportToSelf,
              onDone: 'verifying',
              onError: [
                {
                  // With nothing fetched yet there is nothing to resume, so the user hears at once.
                  guard: ({ event, context }) =>
                    event.error instanceof LinkDropped && context.bytes > 0,
                  target: '#download.waiting',
                },
                orFail,
              ],
            },
          },
          verifying: {
            entry: assign({ bytes: 0 }),
            invoke: {
              src: 'verify',
              input: reportToSelf,
              onDone: { target: '#download.checking', actions: emit({ type: 'finished' }) },
              onError: orFail,
            },
          },
        },
      },
      waiting: {
        entry: assign({ drops: ({ context }) => context.drops + 1 }),
        after: { retry: 'active' },
        on: { online: 'active', pause: 'stopping', cancel: 'discarding' },
      },
      stopping: {
        invoke: {
          src: 'mark',
          input: 'paused',
          onDone: 'checking',
          onError: {
            target: 'checking',
            actions: assign({
              error: ({ context, event }) => context.error ?? messageOf(event.error),
            }),
          },
        },
      },
      discarding: {
        entry: assign({ error: null }),
        invoke: {
          src: 'discard',
          input: ({ event }) => (event.type === 'remove' ? 'everything' : 'partial'),
          onDone: 'checking',
          onError: orFail,
        },
      },
    },
  });

export type DownloadMachine = ReturnType<typeof createDownloadMachine>;
