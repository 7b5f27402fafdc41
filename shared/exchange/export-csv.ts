import Papa from 'papaparse';
import type { Inventory } from '@shared/inventory/inventory';
import type { Item } from '@shared/inventory/item';
import { placeOf } from '@shared/inventory/locations';
import { textOf } from '@shared/log/versioned-text';

type Cell = string | number | null | undefined;

const COLUMNS: Record<string, (item: Item, inventory: Inventory) => Cell> = {
  Name: ({ name }) => name,
  Category: ({ category }) => category,
  Quantity: ({ quantity }) => quantity,
  Unit: ({ unit }) => unit,
  Location: (item, inventory) => placeOf(inventory, item)?.path,
  'Expiration date': ({ expiresOn }) => expiresOn,
  Notes: ({ notes }) => textOf(notes),
  Perishable: ({ perishable }) => (perishable ? 'yes' : 'no'),
  Minimum: ({ minimum }) => minimum,
  Barcode: ({ barcode }) => barcode,
  'Kind of supply': ({ kind }) => kind,
  'Gallons per unit': ({ contents }) => contents?.gallons,
  'Kcal per unit': ({ contents }) => contents?.kcal,
  'Wh per unit': ({ contents }) => contents?.wh,
  'Doses per unit': ({ contents }) => contents?.doses,
  // A spreadsheet would turn an id such as 12e34 into a number.
  'Holdfast ID': ({ id }) => `id:${id}`,
};

/** A spreadsheet would run these as formulas. They get an apostrophe, which the importer takes off again. */
const FORMULA = /^'*[-=+@\t\r]/;

/** It starts with the mark by which Excel knows UTF-8. */
export const csvOf = (fields: string[], data: Cell[][]) =>
  `\uFEFF${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA })}\r\n`;

/** Importing the result changes nothing. */
export function inventoryCsv(inventory: Inventory): string {
  const data = [...inventory.items.values()].map((item) =>
    Object.values(COLUMNS).map((cell) => cell(item, inventory) ?? ''),
  );
  return csvOf(Object.keys(COLUMNS), data);
}
