import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createReplica } from '@shared/household/state';
import { consume, editItem, recount, removeItem, restock } from '@shared/inventory/decide-items';
import { redo, undo } from '@shared/log/undo';
import { Phone, sync } from '@tests/support/phones';

const SEED = 20261225;
const NAMES = ['Chili', 'chili', 'Water', 'Rice'];
const PLACES = ['', 'Pantry', 'Shed', 'Shed / Bin', 'shed / Box'];
const SKEWS = [0, -3_600_000, 3_600_000, 4e10, -4e10];

const pick = (list, n) => list[n % list.length];
const onItem = (decide) => (phone, n) =>
  phone.items.length > 0 &&
  phone.attempt(({ inventory }) => decide(inventory, pick(phone.items, n), n));
const onBatch = (decide) => (phone, n) =>
  phone.entries.length > 0 && phone.attempt(() => decide(JSON.parse(pick(phone.entries, n)).batch));
const onPlace = (type, data) => (phone, n) => {
  const ids = [...phone.state.inventory.locations.keys()];
  phone.attempt(() => ({
    events: [{ type, v: 1, data: { locationId: pick(ids, n), ...data(pick(ids, n >> 3)) } }],
  }));
};

const ACTIONS = {
  add: (phone, n) => phone.add(pick(NAMES, n), n % 12, 'cans', { place: pick(PLACES, n >> 2) }),
  use: onItem((inventory, item, n) => consume(inventory, item.id, 0.5 + (n % 4))),
  restock: onItem((inventory, item, n) => restock(inventory, item.id, 1 + (n % 5))),
  recount: onItem((inventory, item, n) => recount(inventory, item.id, n % 9)),
  edit: onItem((inventory, item, n) =>
    editItem(inventory, item, { name: pick(NAMES, n), notes: `note ${n}` }),
  ),
  remove: onItem((inventory, item) => removeItem(inventory, item.id)),
  movePlace: onPlace('location.edited', (parentId) => ({ parentId })),
  removePlace: onPlace('location.removed', () => ({})),
  undo: onBatch(undo),
  redo: onBatch(redo),
  skew: (phone, n) => (phone.skew = pick(SKEWS, n)),
  restart: (phone) => phone.restart(),
  // Drops some of another phone's entries, repeats the rest and reverses their order.
  hear: (phone, n, phones) => {
    const some = pick(phones, n).entries.filter((_, index) => (index * 7 + n) % 5 !== 0);
    phone.receive([...some, ...some].reverse());
  },
};

const step = fc.record({
  action: fc.constantFrom(...Object.keys(ACTIONS), 'add', 'use', 'hear', 'hear'),
  who: fc.nat(59),
  n: fc.nat(10_000),
});

test(`3 to 5 phones always converge on the fold of everything saved (seed ${SEED})`, () => {
  const steps = fc.array(step, { minLength: 200, maxLength: 200 });
  const property = fc.property(fc.integer({ min: 3, max: 5 }), steps, (count, history) => {
    const phones = Array.from({ length: count }, (_, index) => new Phone(`phone-${index}`));
    for (const { action, who, n } of history) ACTIONS[action](pick(phones, who), n, phones);
    const saved = [...new Set(phones.flatMap((phone) => phone.entries))];
    sync(...phones);

    const fromScratch = createReplica(saved.toReversed());
    expect(saved.length).toBeGreaterThan(20);
    for (const phone of phones) {
      expect(phone.state).toEqual(fromScratch.state);
      expect(phone.ledger.replica.events).toHaveLength(saved.length);
      expect(phone.items.filter(({ quantity }) => quantity < 0)).toEqual([]);
    }
  });
  fc.assert(property, { seed: SEED, numRuns: 60 });
});
