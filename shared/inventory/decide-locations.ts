import { LIMITS } from '@shared/limits';
import { refuse, type Refusal } from '@shared/log/decision';
import { stableId } from '@shared/log/once';
import { nameKey } from '@shared/text';
import type { LocationEvent } from './events';
import type { Inventory } from './inventory';

export const TOO_DEEP = refuse(
  'too-deep',
  `Locations can be nested up to ${LIMITS.locationDepth} levels deep.`,
);

/** "Garage/ Shelf 2" names Shelf 2 inside Garage. */
export const splitPath = (path: string) =>
  path
    .split('/')
    .map((part) => part.trim())
    .filter(Boolean);

/** Turns paths into location ids, collecting the events that create the missing places once each. */
export class LocationPlanner {
  readonly events: LocationEvent[] = [];
  readonly #inventory: Inventory;
  readonly #ids = new Map<string, string>();

  constructor(inventory: Inventory) {
    this.#inventory = inventory;
    for (const { id, parentId, name } of inventory.locations.values()) {
      this.#ids.set(`${parentId}/${nameKey(name)}`, id);
    }
  }

  plan(path: string): { locationId: string | null } | Refusal {
    const names = splitPath(path);
    if (names.length > LIMITS.locationDepth) return TOO_DEEP;
    return {
      locationId: names.reduce<string | null>(
        (parentId, name) => this.#child(parentId, name),
        null,
      ),
    };
  }

  #child(parentId: string | null, name: string): string {
    const key = `${parentId}/${nameKey(name)}`;
    const known = this.#ids.get(key);
    if (known !== undefined) return known;
    // The id comes from the name, so that both phones' later edits land on the one place.
    const { locations, forwards } = this.#inventory;
    let locationId = stableId('location', key);
    while (locations.has(locationId) || forwards.has(locationId)) locationId = stableId(locationId);
    this.#ids.set(key, locationId);
    this.events.push({ type: 'location.added', v: 1, data: { locationId, name, parentId } });
    return locationId;
  }
}
