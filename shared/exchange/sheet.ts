import { knownCategory } from '@shared/inventory/categories';
import type { DecimalMark } from '@shared/inventory/quantity';
import { knownUnit } from '@shared/inventory/units';
import { LIMITS } from '@shared/limits';
import { markProvenBy } from './amounts';
import { findLayout, type Layout } from './columns';
import { orderNamedIn, orderOf, type DateOrder } from './dates';
import { keyOf, type Columns } from './headings';
import { isYes, readRow, type Cells, type SheetItem, type Style } from './sheet-row';
import { commonest, tooManyRows, type Row, type Table } from './table';

export interface Problem {
  row: number;
  message: string;
}

/** The user's corrections. Whatever is left out is worked out from the file. */
export interface SheetOptions extends Partial<Layout> {
  dateOrder?: DateOrder;
  mark?: DecimalMark;
}

export interface Sheet extends Layout {
  items: SheetItem[];
  problems: Problem[];
  /** Each column's heading, or its first cell when there is no header. */
  headings: string[];
  /** The file's dates read both ways, so someone has to say which; until then `items` is a guess. */
  needsDateOrder: boolean;
}

const TOTALS =
  /^((grand |sub-? ?)?totals?|sum|summe|gesamt(summe)?|zwischensumme|somme|sous-total|suma|totale)( (items?|count|general|qty|quantity))?\s*(:.*|\(.*)?$/i;
const ROWS_PER_REPORT = 1000;

/** East Asian keyboards type full-width digits and letters. */
const narrow = (text: string) => text.replace(/[！-～]+/g, (wide) => wide.normalize('NFKC'));

const columnOf = (rows: readonly Row[], index = -1) =>
  rows.map(({ cells }) => narrow(cells[index] ?? '')).filter(Boolean);

/** The expiry column's own dates decide; failing that its heading, and then any other dates in the file. */
function findDateOrder(body: readonly Row[], headings: readonly string[], { expiresOn }: Columns) {
  const own = orderOf(new Set(columnOf(body, expiresOn)));
  if (own === 'irrelevant') return 'mdy';
  if (own !== 'unknown') return own === 'mixed' ? null : own;
  const dates = body.flatMap(({ cells }) =>
    cells.filter((cell) => /^\d\d?[-/.]\d\d?[-/.]\d{4}\b/.test(cell)),
  );
  const order = orderNamedIn(headings[expiresOn ?? -1] ?? '') ?? orderOf(new Set(dates));
  return order === 'mdy' || order === 'dmy' ? order : null;
}

function findMark({ usualMark }: Table, body: readonly Row[], columns: Columns) {
  const others = () =>
    body.flatMap(({ cells }) =>
      cells.filter((_, index) => index !== columns.expiresOn && index !== columns.name),
    );
  return (
    markProvenBy(columnOf(body, columns.quantity)) ?? usualMark ?? markProvenBy(others()) ?? null
  );
}

/** Reads the body's rows, knowing what other tools and people put among their items. */
class RowReader {
  readonly #keys: string[];
  readonly #subfolders: number[];
  readonly #width: number;
  /** Whether items here have more than a name, so that a lone cell stands out. */
  readonly #isFilledIn: boolean;

  constructor(
    private readonly headings: readonly string[],
    private readonly columns: Columns,
    private readonly style: Style,
    body: readonly Row[],
  ) {
    this.#keys = headings.map(keyOf);
    this.#subfolders = [...this.#keys.keys()].filter((index) =>
      this.#keys[index]?.startsWith('subfolder'),
    );
    this.#width = Math.max(
      headings.length,
      commonest(body.map(({ cells }) => cells.length)).value ?? 0,
    );
    this.#isFilledIn = columnOf(body, columns.quantity).length > body.length / 2;
  }

  /** An item, the reason why the row is none, or null for a row that was never meant as one. */
  read({ cells }: Row, standsApart: boolean): SheetItem | string | null {
    const cell = this.#cellsOf(cells);
    const name = cell('name') ?? '';
    const filled = cells.filter(Boolean);
    const under = (key: string) => cells[this.#keys.indexOf(key)] ?? '';
    if (TOTALS.test(name || (filled[0] ?? '')) && !cell('id') && !cell('expiresOn')) return null;
    if (
      this.headings.length > 1 &&
      this.headings.every((heading, index) => heading === cells[index])
    )
      return null;
    if (
      /^folder$/i.test(under('entry type')) ||
      filled.every((text) => /^([-=_:*]+|```\w*)$/.test(text))
    )
      return null;
    if (name === '' && filled.every((text) => /^(false|[0.,$]+)$/i.test(text))) return null;
    if (isYes(under('archived') || under('archive'))) return 'It is marked as archived.';
    if (
      filled.length === 1 &&
      this.#isFilledIn &&
      (standsApart || knownCategory(name) || /^(# |\/\/)|:$/.test(name))
    )
      return 'This looks like a heading or a remark; give it a quantity if it is an item.';
    if (cells.slice(this.#width).some(Boolean) && this.columns.notes !== this.#width - 1)
      return 'It has more cells than the other rows; put quotation marks around a cell with a comma in it.';
    return readRow(cell, this.style);
  }

  #cellsOf(cells: readonly string[]): Cells {
    return (field) => {
      const index = this.columns[field];
      if (index === undefined) return undefined;
      if (field === 'location')
        return [index, ...this.#subfolders].flatMap((at) => cells[at] || []).join('/');
      if (field === 'notes' && index === this.#width - 1)
        return cells.slice(index).filter(Boolean).join(', ');
      const text = cells[index] ?? '';
      return field === 'name' || field === 'notes' ? text : narrow(text);
    };
  }
}

/** Turns a table into items. With no column of names it gives none, and the user has to choose one. */
export function readSheet(
  table: Table,
  options: SheetOptions = {},
  onProgress?: (share: number) => void,
): Sheet {
  const found = findLayout(table.rows);
  const { header = found.header, columns = found.columns } = options;
  const body = table.rows.slice(header + 1);
  if (body.length > LIMITS.spreadsheetRows) throw tooManyRows();
  const headings = table.rows[header]?.cells ?? [];
  const dateOrder = options.dateOrder ?? findDateOrder(body, headings, columns);
  const sheet: Sheet = {
    header,
    columns,
    headings: header < 0 ? (body[0]?.cells ?? []) : headings,
    items: [],
    problems: [],
    needsDateOrder: dateOrder === null,
  };
  if (columns.name === undefined) return sheet;

  const style = {
    dateOrder: dateOrder ?? 'mdy',
    mark: options.mark ?? findMark(table, body, columns),
    unit: knownUnit(
      /[([](?:in )?([^()[\]]{1,20})[)\]]/.exec(headings[columns.quantity ?? -1] ?? '')?.[1] ?? '',
    ),
  };
  const reader = new RowReader(headings, columns, style, body);
  const isItemLike = ({ cells }: Row) => cells.filter(Boolean).length > 1;
  const [first, last] = [body.findIndex(isItemLike), body.findLastIndex(isItemLike)];
  let isFooter = false;
  for (const [index, row] of body.entries()) {
    if (index % ROWS_PER_REPORT === 0) onProgress?.(index / body.length);
    isFooter ||= index > last && row.line > (body[index - 1]?.line ?? 0) + 1;
    const item = reader.read(row, isFooter || (header < 0 && index < first));
    const name = row.cells[columns.name]?.slice(0, 60) || 'This row';
    if (typeof item === 'string')
      sheet.problems.push({ row: row.line, message: `${name}: ${item}` });
    else if (item) sheet.items.push(item);
  }
  return sheet;
}

/** The position of the sheet to start with: the one whose header names the most columns. */
export function likeliestTable(tables: readonly Table[]): number {
  const scores = tables.map(({ rows }) => {
    const { header, columns } = findLayout(rows);
    return header < 0 || header === rows.length - 1 ? 0 : Object.keys(columns).length;
  });
  return scores.indexOf(Math.max(...scores));
}
