import { calendarDate, lastDayOfMonth, MONTH_NAMES, type CalendarDate } from '@shared/calendar';

export type DateOrder = 'mdy' | 'dmy';

const DAY_AND_MONTH = /^(\d{1,2})[-/. ](\d{1,2})[-/. ](\d{4}|\d{2})(?!\d)/;
const YEAR_FIRST = /^(\d{4})[-/.](\d{1,2})(?:[-/.](\d{1,2}))?(?![\d/.-])/;
const MONTH_AND_YEAR = /^(\d{1,2})[-/.](\d{4})$/;

const fullYear = (digits = '') => Number(digits) + (digits.length === 2 ? 2000 : 0);

/** A month with no day means its last day. */
const dateOf = (year: number, month: number, day?: string) =>
  calendarDate(year, month, day === undefined ? lastDayOfMonth(year, month) : Number(day));

function withMonthName(text: string): CalendarDate | null {
  const word = /[a-z]{3,}/.exec(text.toLowerCase())?.[0] ?? '?';
  const month = MONTH_NAMES.findIndex((name) => name.toLowerCase().startsWith(word)) + 1;
  const numbers = text.match(/\d+/g) ?? [];
  if (month === 0 || numbers.length === 0 || numbers.length > 2) return null;
  return dateOf(fullYear(numbers.at(-1)), month, numbers.length === 2 ? numbers[0] : undefined);
}

/** Null when the text is no real date. */
export function parseDate(text: string, order: DateOrder): CalendarDate | null {
  const iso = YEAR_FIRST.exec(text);
  if (iso) return dateOf(Number(iso[1]), Number(iso[2]), iso[3]);
  const monthOnly = MONTH_AND_YEAR.exec(text);
  if (monthOnly) return dateOf(Number(monthOnly[2]), Number(monthOnly[1]));
  const full = DAY_AND_MONTH.exec(text);
  if (full === null) return withMonthName(text);
  const [month, day] = order === 'mdy' ? [full[1], full[2]] : [full[2], full[1]];
  return dateOf(fullYear(full[3]), Number(month), day);
}

/** The order that a column's own dates prove; null when they could be read either way. */
export function findDateOrder(texts: readonly string[]): DateOrder | null {
  const readings = texts.map((text) => ({
    mdy: parseDate(text, 'mdy'),
    dmy: parseDate(text, 'dmy'),
  }));
  const onlyMonthFirst = readings.some(({ mdy, dmy }) => mdy !== null && dmy === null);
  const onlyDayFirst = readings.some(({ mdy, dmy }) => mdy === null && dmy !== null);
  if (onlyMonthFirst !== onlyDayFirst) return onlyMonthFirst ? 'mdy' : 'dmy';
  return readings.every(({ mdy, dmy }) => mdy === dmy) ? 'mdy' : null;
}
