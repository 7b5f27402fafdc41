import type { Command } from '@shared/household/state';
import type { Category } from '@shared/inventory/categories';
import { addItem, editItem, type ItemFields } from '@shared/inventory/decide-items';
import { LocationPlanner } from '@shared/inventory/decide-locations';
import type { InventoryEvent } from '@shared/inventory/events';
import type { Inventory } from '@shared/inventory/inventory';
import type { Contents, Item } from '@shared/inventory/item';
import { placeOf } from '@shared/inventory/locations';
import { parseNumber } from '@shared/inventory/quantity';
import { normalizeUnit } from '@shared/inventory/units';
import { allOf, isRefusal, refuse } from '@shared/log/decision';
import { textOf } from '@shared/log/versioned-text';

/** The item form's fields, as typed. */
export interface ItemDraft extends Record<keyof Contents, string> {
  name: string;
  category: Category | '';
  quantity: string;
  unit: string;
  location: string;
  perishable: boolean;
  expiresOn: string;
  notes: string;
  kind: string;
}

export const CONTENT_FIELDS = ['gallons', 'kcal', 'wh', 'doses'] as const;

export const draftOf = (inventory: Inventory, item?: Item): ItemDraft => ({
  name: item?.name ?? '',
  category: item?.category ?? '',
  quantity: String(item?.quantity ?? 1),
  unit: item?.unit ?? 'each',
  location: (item && placeOf(inventory, item)?.path) ?? '',
  perishable: item?.perishable ?? false,
  expiresOn: item?.expiresOn ?? '',
  notes: textOf(item?.notes ?? []),
  kind: item?.kind ?? '',
  gallons: String(item?.contents?.gallons ?? ''),
  kcal: String(item?.contents?.kcal ?? ''),
  wh: String(item?.contents?.wh ?? ''),
  doses: String(item?.contents?.doses ?? ''),
});

/** `seen` is the item as it was when the form opened; without one, the draft is a new item. */
export const saveDraft =
  (draft: ItemDraft, seen?: Item): Command =>
  ({ inventory }, { newId }) => {
    const quantity = parseNumber(draft.quantity);
    const contents = CONTENT_FIELDS.filter((field) => draft[field].trim()).map(
      (field) => [field, parseNumber(draft[field])] as const,
    );
    if (quantity === null || contents.some(([, amount]) => amount === null))
      return refuse('bad-amount', 'Enter amounts as numbers, such as 2 or 1.5.');
    const places = new LocationPlanner(inventory);
    const place = places.plan(draft.location);
    if (isRefusal(place)) return place;
    const fields: Omit<ItemFields, 'minimum'> = {
      ...place,
      name: draft.name,
      category: draft.category || 'other',
      quantity,
      unit: normalizeUnit(draft.unit),
      perishable: draft.perishable,
      expiresOn: (draft.perishable && draft.expiresOn) || null,
      notes: draft.notes,
      kind: draft.kind || null,
      contents: contents.length > 0 ? Object.fromEntries(contents) : null,
    };
    return allOf<InventoryEvent>([
      { events: places.events },
      seen ? editItem(inventory, seen, fields) : addItem(newId(), fields),
    ]);
  };
