import { useMemo } from 'react';
import { isRestock } from '@shared/tasks/restock';
import { allTasks } from '@shared/tasks/task-list';
import { preferences } from './preferences';
import { useHousehold } from './use-household';
import { useSignal } from './use-signal';
import { useToday } from './use-today';

/** Every task. With Smart Tracking off, restock tasks that nobody has touched are left out. */
export function useTasks() {
  const { inventory, tasks } = useHousehold();
  const today = useToday();
  const smartTracking = useSignal(preferences.smartTracking);
  return useMemo(
    () =>
      allTasks({ inventory, tasks }, today).filter(
        (task) => smartTracking || !isRestock(task) || tasks.tasks.has(task.id),
      ),
    [inventory, tasks, today, smartTracking],
  );
}
