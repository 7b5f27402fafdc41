import { setImmediate as nextTurn } from 'node:timers/promises';
import * as Y from 'yjs';
import { inGroups } from '@shared/groups';
import { createReplica, type Household } from '@shared/household/state';
import { roomsOf } from '@shared/protocol/sync';
import { compareText } from '@shared/text';
import type { Context } from '@server/context';

const ENTRIES_PER_TURN = 2000;

async function fold({ updates }: Context, householdId: string, epoch: number): Promise<Household> {
  const entries: { text: string; stamp: string }[] = [];
  for (const { body } of await updates.read(roomsOf(householdId, epoch).log)) {
    const texts = Y.decodeUpdate(body).structs.flatMap((struct) =>
      struct instanceof Y.Item ? (struct.content.getContent() as string[]) : [],
    );
    for (const text of texts) entries.push({ text, stamp: /"hlc":"(\w+)"/.exec(text)?.[1] ?? '' });
    await nextTurn();
  }
  // Any order gives the same state. This one spares a refold at each turn.
  entries.sort((a, b) => compareText(a.stamp, b.stamp));
  const replica = createReplica();
  for (const group of inGroups(entries, ENTRIES_PER_TURN)) {
    replica.receive(group.map(({ text }) => text));
    await nextTurn();
  }
  return replica.state;
}

let previous: Promise<unknown> = Promise.resolve();

/** With the phones' own code, one household at a time, and in short turns so that sync carries on between them. */
export function foldHousehold(
  context: Context,
  householdId: string,
  epoch: number,
): Promise<Household> {
  const state = previous.then(() => fold(context, householdId, epoch));
  previous = Promise.allSettled([state]).then(() => null);
  return state;
}
