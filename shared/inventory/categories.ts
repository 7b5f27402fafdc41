import * as z from 'zod';
import { nameKey } from '@shared/text';

export const CATEGORIES = [
  'water',
  'food',
  'medical',
  'tools',
  'power',
  'communication',
  'shelter',
  'clothing',
  'hygiene',
  'documents',
  'fuel',
  'security',
  'other',
] as const;

export const Category = z.enum(CATEGORIES);
export type Category = z.infer<typeof Category>;

const SYNONYMS = new Map<string, Category>([
  ['misc', 'other'],
  ['supplies', 'other'],
  ['tool', 'tools'],
  ['medicine', 'medical'],
  ['first aid', 'medical'],
  ['communications', 'communication'],
  ['comms', 'communication'],
  ['clothes', 'clothing'],
  ['sanitation', 'hygiene'],
  ['energy', 'power'],
]);

export function knownCategory(text: string): Category | undefined {
  const key = nameKey(text);
  return CATEGORIES.find((category) => category === key) ?? SYNONYMS.get(key);
}
