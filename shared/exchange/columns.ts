import { wordsOf } from '@shared/supplies/words';
import { InputError } from './input-error';
import type { Row } from './table';

const HEADINGS = {
  name: 'name|item|item name|product|ingredient|supply|description',
  quantity: 'quantity|qty|amount|count|on hand|stock',
  unit: 'unit|uom',
  location: 'location|where|place|storage|stored location',
  expiresOn:
    'expiration|expiration date|expiry|expiry date|expires|expires on|best by|best before|use by',
  category: 'category|type',
  notes: 'notes|comments',
};

export type Field = keyof typeof HEADINGS;
export type Columns = Partial<Record<Field, number>>;

const TITLE_ROWS = 20;

function columnsOf({ cells }: Row): Columns {
  const headings = cells.map((cell) => wordsOf(cell).join(' '));
  const found = Object.entries(HEADINGS).flatMap(([field, spellings]) => {
    const positions = spellings
      .split('|')
      .map((spelling) => headings.indexOf(wordsOf(spelling).join(' ')));
    const position = positions.find((index) => index >= 0);
    return position === undefined ? [] : [[field, position]];
  });
  return Object.fromEntries(found) as Columns;
}

/** Looks past title rows for the row that names the most columns. */
export function findHeader(rows: readonly Row[]): { columns: Columns; body: Row[] } {
  const candidates = rows.slice(0, TITLE_ROWS).map(columnsOf);
  const scores = candidates.map((columns) =>
    columns.name === undefined ? 0 : Object.keys(columns).length,
  );
  const best = scores.indexOf(Math.max(...scores));
  const columns = candidates[best];
  if (columns?.name === undefined) {
    throw new InputError(
      'No column of item names was found; add a header row with "Name" above them.',
    );
  }
  return { columns, body: rows.slice(best + 1) };
}
