import type { Command } from '@shared/household/state';
import { addItem, editItem } from '@shared/inventory/decide-items';
import { LocationPlanner } from '@shared/inventory/decide-locations';
import type { InventoryEvent } from '@shared/inventory/events';
import { allOf, isRefusal, type Decision } from '@shared/log/decision';
import { stableId } from '@shared/log/once';
import { nameKey } from '@shared/text';
import type { SheetItem } from './sheet';

/**
 * A row's id comes from its name, place and date, so two phones that import one file
 * end with each row once, and their later edits land on the same item.
 */
export const importItems =
  (rows: readonly SheetItem[]): Command =>
  ({ inventory }) => {
    const places = new LocationPlanner(inventory);
    const twinsSeen = new Map<string, number>();
    const decisions = rows.map(({ location, ...row }): Decision<InventoryEvent> => {
      const place = places.plan(location ?? '');
      if (isRefusal(place)) return place;
      const key = JSON.stringify([nameKey(row.name), nameKey(location ?? ''), row.expiresOn]);
      const twin = twinsSeen.get(key) ?? 0;
      twinsSeen.set(key, twin + 1);
      const itemId = stableId('row', key, twin);
      const { quantity, unit } = row;
      const known = inventory.items.get(itemId);
      if (known) return editItem(inventory, known, { quantity, unit });
      if (!inventory.removed.has(itemId)) {
        return addItem(itemId, { ...row, ...place, perishable: row.expiresOn !== null }, itemId);
      }
      return {
        events: [
          { type: 'item.restored', v: 1, data: { itemId } },
          { type: 'item.counted', v: 1, data: { itemId, quantity, unit } },
        ],
      };
    });
    return allOf([{ events: places.events }, ...decisions]);
  };
