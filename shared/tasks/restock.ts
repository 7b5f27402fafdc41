import { addDays, daysBetween, type CalendarDate } from '@shared/calendar';
import { daysLeft, EXPIRING_DAYS, EXPIRING_SOON_DAYS } from '@shared/inventory/expiry';
import type { Inventory } from '@shared/inventory/inventory';
import { earliestFirst, type Item } from '@shared/inventory/item';
import { blankTask, RESTOCK_PREFIX, type Priority, type StoredTask, type TaskBook } from './task';

const MEDIUM_PRIORITY_DAYS = 14;
const ID_PREFIX = 'restock-';

export interface ExpiringLot {
  item: Item;
  expiresOn: CalendarDate;
  days: number;
}

/** Lots in stock that are within 30 days of their date or past it, earliest first. */
export function expiringLots(inventory: Inventory, today: CalendarDate): ExpiringLot[] {
  const lots: ExpiringLot[] = [];
  const horizon = addDays(today, EXPIRING_DAYS);
  for (const item of inventory.items.values()) {
    if (item.expiresOn === null || item.expiresOn > horizon) continue;
    const days = daysLeft(item, today);
    if (days !== null) lots.push({ item, days, expiresOn: item.expiresOn });
  }
  return lots.sort((a, b) => earliestFirst(a.item, b.item));
}

/** The same on every phone. A new date on the lot makes it a new task. */
export const restockId = ({ item, expiresOn }: ExpiringLot) =>
  `${ID_PREFIX}${item.id}-${expiresOn}`;

export const isRestock = ({ id }: Pick<StoredTask, 'id'>) => id.startsWith(ID_PREFIX);

export const restockTaskFor = (lot: ExpiringLot): StoredTask => ({
  ...blankTask(restockId(lot), RESTOCK_PREFIX + lot.item.name, lot.item.addedAt),
  dueDate: lot.expiresOn,
});

/** Lots whose restock task nobody has completed or deleted. */
export const lotsToReplace = (inventory: Inventory, book: TaskBook, today: CalendarDate) =>
  expiringLots(inventory, today).filter(
    (lot) =>
      !book.removed.has(restockId(lot)) && book.tasks.get(restockId(lot))?.status !== 'completed',
  );

export function priorityByDate(dueDate: CalendarDate, today: CalendarDate): Priority {
  const days = daysBetween(today, dueDate);
  if (days <= EXPIRING_SOON_DAYS) return 'high';
  return days <= MEDIUM_PRIORITY_DAYS ? 'medium' : 'low';
}
