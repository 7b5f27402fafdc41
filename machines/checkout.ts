import { assign, fromPromise, setup } from 'xstate';
import type { Purchase } from '@shared/billing/plans';

export const POLL_MS = 2000;

/** The portal is opened the same way, but has no payment to wait for. */
export type Errand = Purchase | 'portal';

export interface Tab {
  show(url: string): void;
  close(): void;
}

export interface CheckoutEffects {
  /** Null when a popup blocker refuses. */
  openTab(): Tab | null;
  createSession(errand: Errand): Promise<string>;
  hasLanded(purchase: Purchase): Promise<boolean>;
  onPaid(): void;
  onError(error: unknown): void;
}

interface Context {
  errand: Errand;
  tab: Tab | null;
  url: string;
}

export const createCheckoutMachine = (effects: CheckoutEffects) =>
  setup({
    types: {
      context: {} as Context,
      events: {} as { type: 'start'; errand: Errand } | { type: 'dismiss' },
    },
    actors: {
      createSession: fromPromise<string, Errand>(({ input }) => effects.createSession(input)),
      hasLanded: fromPromise<boolean, Errand>(
        async ({ input }) => input !== 'portal' && effects.hasLanded(input),
      ),
    },
  }).createMachine({
    id: 'checkout',
    context: { errand: 'trial', tab: null, url: '' },
    initial: 'idle',
    states: {
      idle: {
        on: {
          // The tab opens during the click. By the time the address arrives, a browser would block it.
          start: {
            target: 'creating',
            actions: assign(({ event }) => ({ errand: event.errand, tab: effects.openTab() })),
          },
        },
      },
      creating: {
        invoke: {
          src: 'createSession',
          input: ({ context }) => context.errand,
          onDone: { target: 'waiting', actions: assign({ url: ({ event }) => event.output }) },
          onError: {
            target: 'idle',
            actions: ({ context, event }) => {
              context.tab?.close();
              effects.onError(event.error);
            },
          },
        },
      },
      waiting: {
        entry: ({ context }) => context.tab?.show(context.url),
        always: {
          guard: ({ context }) => context.errand === 'portal' && context.tab !== null,
          target: 'idle',
        },
        on: { dismiss: 'idle' },
        initial: 'pausing',
        states: {
          pausing: { after: { [POLL_MS]: 'asking' } },
          asking: {
            invoke: {
              src: 'hasLanded',
              input: ({ context }) => context.errand,
              onDone: [
                {
                  guard: ({ event }) => event.output,
                  target: '#checkout.idle',
                  actions: () => effects.onPaid(),
                },
                'pausing',
              ],
              // A dropped connection is no reason to stop waiting.
              onError: 'pausing',
            },
          },
        },
      },
    },
  });
