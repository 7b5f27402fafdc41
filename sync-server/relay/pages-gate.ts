import * as Y from 'yjs';
import { LIMITS, megabytes } from '@shared/limits';
import { bad, full, GAP, type Gate, type Verdict } from './gate';
import { EMPTY_UPDATE, mergeUpdates } from './merge';

const TOO_LONG = full(`The pages have reached ${megabytes(LIMITS.pagesBytes)}.`);

const isText = (struct: object) =>
  !(struct instanceof Y.Item) ||
  (struct.parentSub === null &&
    (struct.content instanceof Y.ContentString || struct.content instanceof Y.ContentDeleted));

/** Pages have deletes, so each update is tried on a scratch document. */
export class PagesGate implements Gate {
  #state: Uint8Array = EMPTY_UPDATE;

  absorb({ body }: { body?: Uint8Array }) {
    if (body) this.#state = mergeUpdates([this.#state, body]);
  }

  admit(update: Uint8Array): Verdict {
    if (update.length > LIMITS.pagesBytes) return TOO_LONG;
    if (!Y.decodeUpdate(update).structs.every(isText)) return bad('Pages hold only plain text.');
    const scratch = new Y.Doc();
    Y.applyUpdate(scratch, this.#state);
    const changes: Uint8Array[] = [];
    scratch.on('update', (change: Uint8Array) => changes.push(change));
    Y.applyUpdate(scratch, update);
    if (scratch.store.pendingStructs ?? scratch.store.pendingDs) return GAP;
    const state = Y.encodeStateAsUpdate(scratch);
    if (state.length > LIMITS.pagesBytes) return TOO_LONG;
    this.#state = state;
    return {
      is: 'accepted',
      body: changes.length > 0 ? mergeUpdates(changes) : null,
      clocks: Y.parseUpdateMeta(update).to,
    };
  }
}
