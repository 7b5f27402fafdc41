import { MONTH_NAMES } from '@shared/calendar';

const NAMED_SEASONS = {
  spring: [3, 4, 5],
  summer: [6, 7, 8],
  fall: [9, 10, 11],
  winter: [12, 1, 2],
  'hurricane season': [6, 7, 8, 9, 10, 11],
  'tornado season': [3, 4, 5, 6],
  'wildfire season': [6, 7, 8, 9, 10],
  'winter storm season': [11, 12, 1, 2, 3],
};

export type Season = 'year-round' | keyof typeof NAMED_SEASONS | (typeof MONTH_NAMES)[number];

const MONTHS = new Map<string, number[]>([
  ...Object.entries(NAMED_SEASONS),
  ...MONTH_NAMES.map((name, index): [string, number[]] => [name, [index + 1]]),
]);

export const SEASONS = ['year-round', ...MONTHS.keys()] as Season[];

/** Whether a season other than year-round holds the month, counted from 1. */
export const listsMonth = (seasons: readonly Season[], month: number) =>
  seasons.some((season) => MONTHS.get(season)?.includes(month));
