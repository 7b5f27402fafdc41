import { DAY_MS } from '@shared/calendar';
import type { ItemEvent } from '@shared/inventory/events';
import { lotsNamed } from '@shared/inventory/inventory';
import type { Item } from '@shared/inventory/item';
import { amountInUnitOf } from '@shared/inventory/lot-units';
import type { Replica } from '@shared/log/replica';
import type { Logged } from '@shared/log/slice';
import { nameKey } from '@shared/text';
import type { Household } from './state';

const WINDOW_DAYS = 90;
/** One busy afternoon is not a rate. */
const SHORTEST_SPAN_DAYS = 7;

export interface Usage {
  /** The lot whose unit the figures are in. */
  item: Item;
  lastUsedAt: number;
  /** Null until two uses lie at least half a day apart. */
  perDay: number | null;
  left: number;
}

/** How fast each name was used in the last 90 days, the most recently used first. */
export function usageOf(replica: Replica<Household>, now: number): Usage[] {
  const { inventory } = replica.state;
  const byName = new Map<string, { item: Item; used: number; times: number[] }>();
  for (let index = replica.events.length - 1; index >= 0; index--) {
    const entry = replica.events[index]?.event;
    if (entry === undefined || entry.at < now - WINDOW_DAYS * DAY_MS) break;
    const event = entry as Logged<ItemEvent>;
    const lot =
      event.type === 'item.consumed' &&
      (inventory.items.get(event.data.itemId) ?? inventory.removed.get(event.data.itemId));
    if (event.type !== 'item.consumed' || !lot || !replica.counts(entry)) continue;
    const tally = byName.get(nameKey(lot.name)) ?? { item: lot, used: 0, times: [] };
    tally.used += amountInUnitOf(tally.item, event.data.amount, event.data.unit) ?? 0;
    tally.times.push(event.at);
    byName.set(nameKey(lot.name), tally);
  }
  return [...byName.values()].map(({ item, used, times }) => {
    const [lastUsedAt = now, firstUsedAt = now] = [times[0], times.at(-1)];
    const span = Math.max((now - firstUsedAt) / DAY_MS, SHORTEST_SPAN_DAYS);
    const left = lotsNamed(inventory, item.name).reduce(
      (sum, lot) => sum + (amountInUnitOf(item, lot.quantity, lot.unit) ?? 0),
      0,
    );
    return {
      item,
      lastUsedAt,
      left,
      perDay: lastUsedAt - firstUsedAt >= DAY_MS / 2 && used > 0 ? used / span : null,
    };
  });
}

/** What is in stock and has a rate, the soonest to run out first. */
export const runningOut = (usage: readonly Usage[]) =>
  usage
    .flatMap(({ item, perDay, left }) =>
      perDay === null || left === 0 ? [] : { item, perDay, days: Math.floor(left / perDay) },
    )
    .sort((a, b) => a.days - b.days);
