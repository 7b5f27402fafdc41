import type { CalendarDate } from '@shared/calendar';
import type { Inventory } from '@shared/inventory/inventory';
import { inventorySlice } from '@shared/inventory/slice';
import type { Decision } from '@shared/log/decision';
import { Replica } from '@shared/log/replica';
import type { Slices } from '@shared/log/slice';
import { profileSlice, type Profile } from './profile';

/** Everything that the log folds into. Whatever can be computed from it is never stored. */
export interface Household {
  inventory: Inventory;
  profile: Profile;
}

const slices: Slices<Household> = {
  inventory: inventorySlice,
  profile: profileSlice,
};

export function createReplica(entries: Iterable<string> = []): Replica<Household> {
  const replica = new Replica(slices);
  replica.receive(entries);
  return replica;
}

export interface CommandContext {
  today: CalendarDate;
  now: number;
  member: string;
  newId: () => string;
}

/** The one way in: forms, the importer and the assistant all change a household through this. */
export type Command = (household: Household, context: CommandContext) => Decision;
