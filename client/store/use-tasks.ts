import { useMemo } from 'react';
import { allTasks } from '@shared/tasks/task-list';
import { useHousehold } from './use-household';
import { useToday } from './use-today';

/** Every task, restock tasks included. */
export function useTasks() {
  const { inventory, tasks } = useHousehold();
  const today = useToday();
  return useMemo(() => allTasks({ inventory, tasks }, today), [inventory, tasks, today]);
}
