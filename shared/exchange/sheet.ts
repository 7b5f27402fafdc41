import type { CalendarDate } from '@shared/calendar';
import { knownCategory, type Category } from '@shared/inventory/categories';
import { splitPath } from '@shared/inventory/decide-locations';
import { Name } from '@shared/inventory/item';
import { PATH_SEPARATOR } from '@shared/inventory/locations';
import { parseNumber, Quantity } from '@shared/inventory/quantity';
import { normalizeUnit } from '@shared/inventory/units';
import { LIMITS } from '@shared/limits';
import { Note } from '@shared/log/versioned-text';
import { inferCategory } from '@shared/supplies/infer-kind';
import { findHeader, type Columns, type Field } from './columns';
import { findDateOrder, parseDate, type DateOrder } from './dates';
import { readTable, type Row } from './table';

export interface SheetItem {
  name: string;
  category: Category;
  quantity: Quantity;
  unit: string;
  location: string | null;
  expiresOn: CalendarDate | null;
  notes: string;
}

export interface Problem {
  row: number;
  message: string;
}

export interface Sheet {
  items: SheetItem[];
  problems: Problem[];
  /** The file's dates read both ways, so someone has to say which; until then `items` is a guess. */
  needsDateOrder: boolean;
}

const cellOf = (row: Row, columns: Columns, field: Field) => row.cells[columns[field] ?? -1] ?? '';

/** An item, or the sentence that says why the row cannot be one. */
function readRow(cell: (field: Field) => string, order: DateOrder): SheetItem | string {
  const name = cell('name');
  const [, amount = '', ownUnit = ''] = /^([^\p{L}]*)(.*)$/su.exec(cell('quantity')) ?? [];
  const quantity = cell('quantity') === '' ? 1 : parseNumber(amount);
  const unit = normalizeUnit(cell('unit') || ownUnit);
  const expiresOn = cell('expiresOn') === '' ? null : parseDate(cell('expiresOn'), order);
  const path = splitPath(cell('location'));
  if (quantity === null) return `${name}: "${cell('quantity')}" is not a quantity.`;
  if (expiresOn === null && cell('expiresOn') !== '')
    return `${name}: "${cell('expiresOn')}" is not a real date.`;
  if (path.length > LIMITS.locationDepth)
    return `${name}: a place can be nested up to ${LIMITS.locationDepth} levels.`;
  const checks = [
    Quantity.safeParse(quantity),
    Note.safeParse(cell('notes')),
    ...[name, unit, ...path].map((text) => Name.safeParse(text)),
  ];
  const issue = checks.find(({ success }) => !success)?.error?.issues[0];
  if (issue) return `${name.slice(0, 60) || 'This row'}: ${issue.message}`;
  const category = knownCategory(cell('category')) ?? inferCategory(name, unit);
  return {
    name,
    category,
    quantity,
    unit,
    location: path.join(PATH_SEPARATOR) || null,
    expiresOn,
    notes: cell('notes'),
  };
}

export function readSheet(text: string, dateOrder?: DateOrder): Sheet {
  const { columns, body } = findHeader(readTable(text));
  const order = dateOrder ?? findDateOrder(body.map((row) => cellOf(row, columns, 'expiresOn')));
  const sheet: Sheet = { items: [], problems: [], needsDateOrder: order === null };
  for (const row of body) {
    if (/^(grand |sub)?totals?:?$/i.test(cellOf(row, columns, 'name'))) continue;
    const item = readRow((field) => cellOf(row, columns, field), order ?? 'mdy');
    if (typeof item === 'string') sheet.problems.push({ row: row.line, message: item });
    else sheet.items.push(item);
  }
  return sheet;
}
