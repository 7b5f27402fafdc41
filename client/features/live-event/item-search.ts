import type { Inventory } from '@shared/inventory/inventory';
import { earliestFirst } from '@shared/inventory/item';
import { nameKey } from '@shared/text';

const MOST_FOUND = 8;

/** The first few lots in stock whose name holds the text. */
export const lotsMatching = (inventory: Inventory, text: string) =>
  [...inventory.items.values()]
    .filter(({ name, quantity }) => quantity > 0 && nameKey(name).includes(nameKey(text)))
    .sort(earliestFirst)
    .slice(0, MOST_FOUND);
