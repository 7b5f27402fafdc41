import { lotsNamed, type Inventory } from '@shared/inventory/inventory';
import type { Item } from '@shared/inventory/item';
import { amountInUnitOf } from '@shared/inventory/lot-units';
import { add } from '@shared/inventory/quantity';
import { memoize } from '@shared/memoize';
import { describe } from '@shared/supplies/describe';

export const DEFAULT_MINIMUM = 2;
const BULK_GALLONS = 5;

export interface LowStock {
  /** The lot whose unit the figures are in. */
  item: Item;
  total: number;
  minimum: number;
}

/** One generator or one drum is not a shortage. */
function isEnoughAlone(item: Item) {
  const { kind, size } = describe(item);
  return kind?.equipment === true || (size.gallons ?? 0) >= BULK_GALLONS;
}

function stockOf(item: Item, lots: readonly Item[]): LowStock {
  const total = lots.reduce(
    (sum, lot) => add(sum, amountInUnitOf(item, lot.quantity, lot.unit) ?? lot.quantity),
    0,
  );
  return { item, total, minimum: item.minimum ?? (isEnoughAlone(item) ? 0 : DEFAULT_MINIMUM) };
}

/** Names whose lots add up to their minimum or less. */
export const lowStock = memoize((inventory: Inventory): LowStock[] =>
  [...inventory.lots.keys()].flatMap((key) => {
    const lots = lotsNamed(inventory, key);
    const item =
      lots.findLast(({ minimum }) => minimum !== null) ??
      lots.findLast(({ quantity }) => quantity > 0) ??
      lots.at(-1);
    const stock = item && stockOf(item, lots);
    return stock && stock.total <= stock.minimum ? [stock] : [];
  }),
);
