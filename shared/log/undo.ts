import type { Decision } from './decision';
import { eventSchema, Id, type EventOf } from './slice';

export const undoEvents = [
  eventSchema('log.undone', 1, { batchId: Id }),
  eventSchema('log.redone', 1, { batchId: Id }),
] as const;
export type UndoEvent = EventOf<typeof undoEvents>;

export const undo = (batchId: string): Decision<UndoEvent> => ({
  events: [{ type: 'log.undone', v: 1, data: { batchId } }],
});

export const redo = (batchId: string): Decision<UndoEvent> => ({
  events: [{ type: 'log.redone', v: 1, data: { batchId } }],
});
