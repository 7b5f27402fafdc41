import { CLOSE } from '@shared/protocol/sync';
import type { Clocks } from './clocks';

export type Verdict =
  /** `body` is the part that is new, if any; `clocks` is how far the whole update reaches. */
  | { is: 'accepted'; body: Uint8Array | null; clocks: Clocks }
  /** It builds on something that the server has not seen. A second tab can cause this honestly. */
  | { is: 'gap' }
  | { is: 'refused'; code: number; reason: string };

/** Decides what may enter a room. It may throw on bytes that are no Yjs update. */
export interface Gate {
  admit(update: Uint8Array): Verdict;
  /** Takes note of what is in the database already. */
  absorb(stored: { clocks: Clocks; bytes: number; body?: Uint8Array }): void;
}

export const GAP: Verdict = { is: 'gap' };

export const bad = (reason: string): Verdict => ({ is: 'refused', code: CLOSE.badUpdate, reason });

export const full = (reason: string): Verdict => ({ is: 'refused', code: CLOSE.logFull, reason });
