import { useSyncExternalStore } from 'react';
import type { Signal } from '@client/adapters/signal';

export const useSignal = <Value>(signal: Signal<Value>) =>
  useSyncExternalStore(signal.subscribe, signal.get);
