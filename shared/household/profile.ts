import * as z from 'zod';
import { Name } from '@shared/inventory/item';
import { LIMITS } from '@shared/limits';
import { changedFields, isEmpty } from '@shared/log/changes';
import { refuse, type Decision } from '@shared/log/decision';
import { eventSchema, type EventOf, type Slice } from '@shared/log/slice';

export const SPECIAL_NEEDS = [
  'power_dependent_medical',
  'mobility_assistance',
  'dialysis',
  'oxygen',
] as const;

const Headcount = z.int().min(0).max(LIMITS.members);

export const Device = z.object({
  name: Name,
  watts: z.number().min(0).max(100_000),
  hoursPerDay: z.number().min(0).max(24),
  medical: z.boolean(),
});
export type Device = z.infer<typeof Device>;

const ProfileFields = z.object({
  adults: Headcount,
  children: Headcount,
  pets: z.int().min(0).max(100),
  specialNeeds: z.array(z.enum(SPECIAL_NEEDS)),
  /** What must keep running in an outage, beyond phones, a lantern and a radio. */
  devices: z.array(Device).max(50),
  /** An IANA name. Reminders go out in the morning there. */
  timeZone: z.string().max(64).nullable(),
});
export type ProfileFields = z.infer<typeof ProfileFields>;

export interface Profile extends ProfileFields {
  /** False until someone has said who lives here. */
  headcountGiven: boolean;
}

export const defaultProfile = (): Profile => ({
  adults: 1,
  children: 0,
  pets: 0,
  specialNeeds: [],
  devices: [],
  timeZone: null,
  headcountGiven: false,
});

/** Never below one: two phones can each lower a different count. */
export const peopleIn = ({ adults, children }: Pick<Profile, 'adults' | 'children'>) =>
  Math.max(adults + children, 1);

const profileEvents = [eventSchema('profile.edited', 1, ProfileFields.partial().shape)] as const;
type ProfileEvent = EventOf<typeof profileEvents>;

export const profileSlice: Slice<Profile, ProfileEvent> = {
  events: profileEvents,
  initial: defaultProfile,
  evolve(profile, { data }) {
    Object.assign(profile, data);
    profile.headcountGiven ||= data.adults !== undefined || data.children !== undefined;
  },
};

export function editProfile(seen: Profile, wanted: Partial<ProfileFields>): Decision<ProfileEvent> {
  const { adults = seen.adults, children = seen.children } = wanted;
  if (adults + children < 1 || adults + children > LIMITS.members) {
    return refuse('bad-headcount', `A household has 1 to ${LIMITS.members} people.`);
  }
  const data = changedFields<ProfileFields>(seen, wanted);
  // Confirming the default of one adult is an answer too.
  if (!seen.headcountGiven && wanted.adults !== undefined) data.adults = wanted.adults;
  return { events: isEmpty(data) ? [] : [{ type: 'profile.edited', v: 1, data }] };
}
