import { useSyncExternalStore } from 'react';
import { dateAt } from '@shared/calendar';
import { clock } from './use-now';

export const useToday = () => useSyncExternalStore(clock.subscribe, () => dateAt(clock.get()));
