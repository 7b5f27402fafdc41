/**
 * A hybrid logical clock stamp: 12 hex digits of milliseconds, then 4 of a counter.
 * The fixed width makes bytewise order the order of events.
 */
export type Stamp = string;

export const STAMP_PATTERN = /^[0-9a-f]{16}$/;
export const FIRST_STAMP: Stamp = '0'.repeat(16);

const LAST_COUNT = 0xffff;
const LAST_MILLISECOND = 2 ** 48 - 1;

const hex = (value: number, width: number) => value.toString(16).padStart(width, '0');

export const stampAt = (time: number, count = 0): Stamp =>
  hex(Math.min(Math.max(Math.floor(time), 0), LAST_MILLISECOND), 12) + hex(count, 4);

/** The first stamp that is above `previous` and no earlier than `now`. */
export function nextStamp(previous: Stamp, now: number): Stamp {
  const time = parseInt(previous.slice(0, 12), 16);
  const count = parseInt(previous.slice(12), 16);
  if (Math.floor(now) > time) return stampAt(now);
  return count < LAST_COUNT ? stampAt(time, count + 1) : stampAt(time + 1);
}
