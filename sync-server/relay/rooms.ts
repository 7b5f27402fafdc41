import type { Logger } from 'pino';
import { CommitQueue } from './commit-queue';
import { Room } from './room';
import type { UpdateStore } from './update-store';

const ROWS_BEFORE_COMPACTING = 64;

interface Open {
  room: Room;
  loaded: Promise<void>;
  users: number;
}

/** Keeps a room in memory exactly as long as someone uses it or a write of theirs is waiting. */
export class Rooms {
  readonly #open = new Map<string, Open>();
  readonly #queue: CommitQueue;
  readonly #unloading = new Set<Promise<void>>();
  #isClosing = false;

  constructor(
    private readonly store: UpdateStore,
    private readonly log: Logger,
  ) {
    this.#queue = new CommitQueue((rows) => store.append(rows));
  }

  /** Call `release` exactly once, whether or not the room loads. */
  use(name: string): { loaded: Promise<Room>; release: () => void } {
    const open = this.#open.get(name) ?? this.#load(name);
    open.users++;
    return { loaded: open.loaded.then(() => open.room), release: () => this.#release(open) };
  }

  /** Resolves once everything accepted so far is in the database. */
  committed() {
    return this.#queue.drained();
  }

  async close() {
    this.#isClosing = true;
    await this.#queue.drained();
    await Promise.all(this.#unloading);
  }

  #load(name: string): Open {
    const onBroken = (broken: Room, err: unknown) => {
      this.log.error({ err, room: name }, 'room closed: the database failed');
      this.#forget(broken);
    };
    const room = new Room(name, { store: this.store, queue: this.#queue, onBroken });
    const open = { room, loaded: room.load(), users: 0 };
    open.loaded.catch((error: unknown) => onBroken(room, error));
    this.#open.set(name, open);
    return open;
  }

  #release(open: Open) {
    if (--open.users > 0) return;
    const unloading = this.#unload(open)
      .catch((err: unknown) => this.log.warn({ err, room: open.room.name }, 'compaction failed'))
      .finally(() => this.#unloading.delete(unloading));
    this.#unloading.add(unloading);
  }

  async #unload(open: Open) {
    await new Promise<void>((resolve) =>
      this.#queue.push({
        row: null,
        isWanted: () => true,
        committed: resolve,
        failed: () => resolve(),
      }),
    );
    if (open.users > 0 || !this.#forget(open.room)) return;
    if (open.room.rows > ROWS_BEFORE_COMPACTING && !this.#isClosing)
      await this.store.compact(open.room.name);
  }

  #forget(room: Room) {
    return this.#open.get(room.name)?.room === room && this.#open.delete(room.name);
  }
}
