import Papa from 'papaparse';
import { LIMITS } from '@shared/limits';
import { InputError } from './input-error';

export interface Row {
  /** The file's line, from 1. */
  line: number;
  cells: string[];
}

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE_ROWS = 50;

/** The separator that splits the most rows into the same number of cells, so a title row cannot mislead. */
function findSeparator(text: string): string {
  const scores = SEPARATORS.map((delimiter) => {
    const rows = Papa.parse<string[]>(text.slice(0, 50_000), {
      delimiter,
      preview: SAMPLE_ROWS,
    }).data;
    const cellsByWidth = new Map<number, number>();
    for (const { length } of rows)
      cellsByWidth.set(length, (cellsByWidth.get(length) ?? 0) + length - 1);
    return Math.max(0, ...cellsByWidth.values());
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** The rows of a CSV or TSV text that hold anything. */
export function readTable(source: string): Row[] {
  const text = source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  if (text.includes('\0'))
    throw new InputError('This is not a text spreadsheet; save it as CSV and try again.');
  const rows: Row[] = [];
  let line = 1;
  Papa.parse<string[]>(text, {
    delimiter: findSeparator(text),
    newline: '\n',
    step({ data, errors }) {
      if (errors.some(({ code }) => code === 'MissingQuotes')) {
        throw new InputError(
          `The quotation mark on line ${line} is never closed, so the file may be cut short.`,
        );
      }
      const cells = data.map((cell) => cell.trim());
      if (cells.some(Boolean)) rows.push({ line, cells });
      if (rows.length > LIMITS.spreadsheetRows + 1)
        throw new InputError('A spreadsheet can have up to 50,000 rows.');
      line += data.join('').split('\n').length;
    },
  });
  if (rows.length === 0) throw new InputError('The file is empty.');
  return rows;
}
