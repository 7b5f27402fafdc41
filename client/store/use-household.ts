import { createContext, use } from 'react';
import type { HouseholdStore } from './household-store';
import { useSignal } from './use-signal';

export const StoreContext = createContext<HouseholdStore | null>(null);

export function useStore(): HouseholdStore {
  const store = use(StoreContext);
  if (store === null) throw new Error('useStore must be used within a HouseholdProvider');
  return store;
}

/** A slice keeps its identity until an event touches it, so it can be a `useMemo` dependency. */
export const useHousehold = () => useSignal(useStore().household);

export const useLogStatus = () => useSignal(useStore().status);
