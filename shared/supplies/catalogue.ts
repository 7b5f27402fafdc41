import { FOOD_KINDS } from './catalogue-food';
import { GEAR_KINDS } from './catalogue-gear';
import { FUEL_KINDS, POWER_KINDS, WATER_KINDS } from './catalogue-utilities';
import type { SupplyKind } from './kind';

export const KINDS: readonly SupplyKind[] = [
  ...WATER_KINDS,
  ...FOOD_KINDS,
  ...POWER_KINDS,
  ...FUEL_KINDS,
  ...GEAR_KINDS,
];

/** The stored choice that says "none of these", whatever the name suggests. */
export const NO_KIND = 'none';

const byId = new Map(KINDS.map((kind) => [kind.id, kind]));

export const kindById = (id: string) => byId.get(id);
