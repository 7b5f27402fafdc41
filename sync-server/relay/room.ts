import * as Y from 'yjs';
import { CLOSE, kindOfRoom } from '@shared/protocol/sync';
import { advance, covers, decodeClocks, encodeClocks, type Clocks } from './clocks';
import type { CommitQueue } from './commit-queue';
import type { Gate } from './gate';
import { LogGate } from './log-gate';
import { EMPTY_UPDATE, mergeUpdates } from './merge';
import {
  committedMessage,
  readMessage,
  step1,
  step2,
  updateMessage,
  type Incoming,
} from './messages';
import { PagesGate } from './pages-gate';
import type { Peer } from './peer';
import { Presence } from './presence';
import type { UpdateStore } from './update-store';

const INTERNAL_ERROR = 1011;

interface Services {
  store: UpdateStore;
  queue: CommitQueue;
  /** The room's memory is ahead of the database, so it must be loaded afresh. */
  onBroken(room: Room, error: unknown): void;
  /** Passes a presence message on to the other servers, if there are any. */
  sharePresence(room: string, message: Uint8Array): void;
}

/** The phones of one household on one document. Nothing is shown to any of them before it is committed. */
export class Room {
  /** Rows stored for this room, as far as this server knows. */
  rows = 0;

  readonly #services: Services;
  readonly #isLog: boolean;
  readonly #gate: Gate;
  readonly #committed: Clocks = new Map();
  readonly #peers = new Set<Peer>();
  readonly #presence = new Presence<Peer>();
  /** Rows up to this id have been read from the database. */
  #readUpTo = 0;
  #catchingUp = Promise.resolve();
  #isBehind = false;
  #isBroken = false;

  constructor(
    readonly name: string,
    services: Services,
  ) {
    this.#services = services;
    this.#isLog = kindOfRoom(name) === 'log';
    this.#gate = this.#isLog ? new LogGate() : new PagesGate();
  }

  async load() {
    const { store } = this.#services;
    for (const row of await (this.#isLog ? store.outline(this.name) : store.read(this.name))) {
      this.#gate.absorb(row);
      advance(this.#committed, row.clocks);
      this.rows++;
      this.#readUpTo = row.id;
    }
  }

  /** Reads what other servers have committed. Calls that come while one is waiting share it. */
  catchUp() {
    if (this.#isBehind) return;
    this.#isBehind = true;
    this.#catchingUp = this.#catchingUp
      .then(() => this.#readNewRows())
      .catch((error: unknown) => this.#break(error));
  }

  hearPresence(message: Uint8Array) {
    const payload = readMessage(message)?.payload;
    if (payload) this.#broadcast(this.#presence.update(null, payload));
  }

  join(peer: Peer) {
    if (this.#isBroken) return peer.close(INTERNAL_ERROR);
    this.#peers.add(peer);
    // Always asked, so that phones refill a server restored from an old backup.
    this.#askForMissing(peer);
    peer.send(this.#presence.everyone);
  }

  leave(peer: Peer) {
    this.#peers.delete(peer);
    this.#sharePresence(this.#presence.leave(peer));
  }

  receive(peer: Peer, bytes: Uint8Array) {
    if (!peer.isOpen) return;
    try {
      const message = readMessage(bytes);
      if (message?.type === 'awareness')
        this.#sharePresence(this.#presence.update(peer, message.payload));
      else if (message?.type === 'step1') this.#answer(peer, decodeClocks(message.payload));
      else if (message) this.#take(peer, message);
    } catch {
      peer.close(CLOSE.badUpdate, 'The message could not be decoded.');
    }
  }

  async #readNewRows() {
    this.#isBehind = false;
    for (const row of await this.#services.store.read(this.name, this.#readUpTo)) {
      this.#readUpTo = row.id;
      if (this.#isLog && covers(this.#committed, row.clocks)) continue;
      this.#gate.absorb(row);
      this.#announce(row.body, row.clocks, encodeClocks(row.clocks));
    }
  }

  #sharePresence(message: Uint8Array | null) {
    this.#broadcast(message);
    if (message) this.#services.sharePresence(this.name, message);
  }

  #askForMissing(peer: Peer) {
    peer.send(step1(encodeClocks(this.#committed)));
  }

  #answer(peer: Peer, theirs: Clocks) {
    // Deletes move no clock, so only a log can be judged by clocks alone.
    if (this.#isLog && covers(theirs, this.#committed)) return peer.send(step2(EMPTY_UPDATE));
    this.#services.store
      .read(this.name)
      .then((rows) => {
        const needed = rows.filter(({ clocks }) => !this.#isLog || !covers(theirs, clocks));
        const merged = mergeUpdates(needed.map(({ body }) => body));
        peer.send(step2(theirs.size === 0 ? merged : Y.diffUpdate(merged, encodeClocks(theirs))));
      })
      .catch((error: unknown) => this.#break(error));
  }

  #take(sender: Peer, { type, payload }: Incoming) {
    const verdict = this.#gate.admit(payload);
    if (verdict.is === 'refused') return sender.close(verdict.code, verdict.reason);
    if (verdict.is === 'gap') {
      // Step 2 is all that the phone has, so asking again would not close the gap.
      if (type === 'step2')
        return sender.close(CLOSE.badUpdate, 'The update builds on entries that nobody has.');
      return this.#askForMissing(sender);
    }
    const { body, clocks } = verdict;
    const reach = encodeClocks(clocks);
    this.#services.queue.push({
      row: body && { room: this.name, clocks: reach, body },
      isWanted: () => !this.#isBroken,
      failed: (error) => this.#break(error),
      committed: () => {
        if (body) this.rows++;
        this.#announce(body, clocks, reach, sender);
      },
    });
  }

  #announce(body: Uint8Array | null, clocks: Clocks, reach: Uint8Array, sender?: Peer) {
    advance(this.#committed, clocks);
    const update = body && updateMessage(body);
    for (const peer of this.#peers) {
      if (peer.wantsReceipts && (update ?? peer === sender)) peer.send(committedMessage(reach));
      if (update && peer !== sender) peer.send(update);
    }
  }

  #broadcast(message: Uint8Array | null) {
    if (message) for (const peer of this.#peers) peer.send(message);
  }

  #break(error: unknown) {
    if (this.#isBroken) return;
    this.#isBroken = true;
    this.#services.onBroken(this, error);
    for (const peer of this.#peers)
      peer.close(INTERNAL_ERROR, 'The server could not use its database.');
  }
}
