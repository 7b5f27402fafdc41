import { Ledger } from '@shared/household/ledger';
import type { Command, Household } from '@shared/household/state';
import type { Written } from '@shared/log/author';
import { isRefusal, type Refusal } from '@shared/log/decision';
import { DeviceLog } from '@client/adapters/device-log';
import { deviceId, newId } from '@client/adapters/ids';
import { Signal } from '@client/adapters/signal';

/** Holds the folded household, and turns commands into saved entries. */
export class HouseholdStore {
  readonly household: Signal<Household>;
  /** Entries that this release cannot read. */
  readonly unreadable: Signal<number>;
  readonly #ledger: Ledger;

  static async open(room: string, member: string) {
    return new HouseholdStore(await DeviceLog.open(room), member);
  }

  private constructor(
    readonly log: DeviceLog,
    readonly member: string,
  ) {
    const clockError = () => log.status.get().clockError;
    this.#ledger = new Ledger(
      { device: deviceId(), member, now: () => Date.now(), newId, clockError },
      log.entries(),
    );
    this.household = new Signal(this.#ledger.state);
    this.unreadable = new Signal(this.replica.unreadable);
    log.onEntries = (entries) => {
      this.replica.receive(entries);
      this.#publish();
    };
  }

  /** The events behind the state, for views of history. */
  get replica() {
    return this.#ledger.replica;
  }

  run(command: Command): Written | Refusal {
    const outcome = this.#ledger.run(command);
    if (isRefusal(outcome)) return outcome;
    this.log.append(outcome.entries);
    this.#publish();
    return outcome;
  }

  #publish() {
    this.household.set(this.#ledger.state);
    this.unreadable.set(this.replica.unreadable);
  }
}
