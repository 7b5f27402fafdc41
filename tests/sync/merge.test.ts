import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { mergeUpdates } from '@server/relay/merge';
import { joinRuns } from '@server/relay/runs';

const SEED = 20261225;

function recorded() {
  const [doc, updates] = [new Y.Doc(), []];
  doc.on('update', (update) => updates.push(update));
  return { doc, log: doc.getArray('log'), updates };
}

const EDITS = {
  append: ({ log }, texts) => log.push(texts),
  appendNumber: ({ log }) => log.push([7]),
  prepend: ({ log }, texts) => log.unshift(texts),
  remove: ({ log }) => log.length > 0 && log.delete(0),
  type: ({ doc }, texts) => doc.getText('plan').insert(0, texts.join('')),
  reopen: ({ doc }) => doc.clientID++,
};

const edit = fc.tuple(
  fc.oneof(
    { weight: 4, arbitrary: fc.constant('append') },
    { weight: 1, arbitrary: fc.constantFrom(...Object.keys(EDITS)) },
  ),
  fc.array(fc.string({ unit: 'grapheme', maxLength: 80, size: 'max' }), {
    minLength: 1,
    maxLength: 3,
  }),
);

test(`merging gives the document that Yjs itself builds, in any grouping (seed ${SEED})`, () => {
  const edits = fc.array(edit, { maxLength: 40, size: 'max' });
  const property = fc.property(edits, fc.nat(40), (history, cut) => {
    const writer = recorded();
    writer.doc.clientID = 1e9;
    for (const [name, texts] of history) EDITS[name](writer, texts);
    const [early, late] = [writer.updates.slice(0, cut), writer.updates.slice(cut)];

    const reader = recorded();
    Y.applyUpdate(reader.doc, mergeUpdates([mergeUpdates(early), ...late, ...late.slice(-2)]));
    expect(reader.log.toArray()).toEqual(writer.log.toArray());
    expect(reader.doc.getText('plan').toJSON()).toBe(writer.doc.getText('plan').toJSON());
    expect(Y.encodeStateVector(reader.doc)).toEqual(Y.encodeStateVector(writer.doc));
  });
  fc.assert(property, { seed: SEED, numRuns: 200 });
});

function appends(count) {
  const { log, updates } = recorded();
  for (let index = 0; index <= count; index++) log.push([`entry ${index} é`]);
  return updates.slice(1);
}

test("one client's appends are joined into the very bytes that Yjs gives", () => {
  const updates = appends(200);
  expect(joinRuns(updates)).toEqual([Buffer.from(Y.mergeUpdates(updates))]);
});

test('appends with a gap between them, or with bytes after their end, are left to Yjs', () => {
  const [first, second, third] = appends(3);
  const padded = Uint8Array.of(...first, 0);
  expect(joinRuns([first, third])).toEqual([first, third]);
  expect(joinRuns([padded, second])).toEqual([padded, second]);
});
