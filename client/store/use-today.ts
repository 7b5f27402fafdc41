import { dateAt } from '@shared/calendar';
import { Signal } from '@client/adapters/signal';
import { useSignal } from './use-signal';

const MINUTE_MS = 60_000;

const today = new Signal(dateAt(Date.now()));

const refresh = () => today.set(dateAt(Date.now()));

/** On every minute, not only at midnight: timers stop while a phone sleeps, and clocks get changed. */
function tick() {
  refresh();
  setTimeout(tick, MINUTE_MS - (Date.now() % MINUTE_MS));
}

tick();
document.addEventListener('visibilitychange', refresh);

export const useToday = () => useSignal(today);
