import * as Y from 'yjs';
import { joinRuns } from './runs';

const GROUP = 16;

export const EMPTY_UPDATE = Uint8Array.of(0, 0);

/** In small groups, since `Y.mergeUpdates` is quadratic in the number of updates. */
function mergeInGroups(updates: Uint8Array[]): Uint8Array {
  if (updates.length <= 1) return updates[0] ?? EMPTY_UPDATE;
  const groups = Array.from({ length: Math.ceil(updates.length / GROUP) }, (_, index) =>
    Y.mergeUpdates(updates.slice(index * GROUP, (index + 1) * GROUP)),
  );
  return mergeInGroups(groups);
}

export const mergeUpdates = (updates: Uint8Array[]) =>
  mergeInGroups(updates.length > 1 ? joinRuns(updates) : updates);
