import type { CalendarDate } from '@shared/calendar';
import type { Inventory } from '@shared/inventory/inventory';
import { textOf } from '@shared/log/versioned-text';
import { compareNames, compareText, nameKey } from '@shared/text';
import { isRestock, lotsToReplace, priorityByDate, restockTaskFor } from './restock';
import { resolveTag } from './tags';
import {
  PRIORITIES,
  type Priority,
  type Status,
  type StoredTask,
  type Task,
  type TaskBook,
} from './task';

interface Sources {
  inventory: Inventory;
  tasks: TaskBook;
}

function viewOf(book: TaskBook, task: StoredTask, today: CalendarDate): Task {
  const tags = [...new Set(task.tagIds.flatMap((id) => resolveTag(book, id)?.name ?? []))];
  return {
    ...task,
    tags,
    category: tags[0] ?? (isRestock(task) ? 'Shopping' : 'General'),
    priority: task.priority ?? (task.dueDate ? priorityByDate(task.dueDate, today) : 'medium'),
  };
}

/** The tasks that people added, and a restock task for each expiring name that has no open task of that title. */
export function allTasks({ inventory, tasks: book }: Sources, today: CalendarDate): Task[] {
  const tasks = [...book.tasks.values()];
  const openTitles = new Set(
    tasks.filter(({ status }) => status !== 'completed').map(({ title }) => nameKey(title)),
  );
  for (const task of lotsToReplace(inventory, book, today).map(restockTaskFor)) {
    if (book.tasks.has(task.id) || openTitles.has(nameKey(task.title))) continue;
    openTitles.add(nameKey(task.title));
    tasks.push(task);
  }
  return tasks.map((task) => viewOf(book, task, today));
}

const byDueDate = (a: Task, b: Task) => compareText(a.dueDate ?? '~', b.dueDate ?? '~');
const byPriority = (a: Task, b: Task) =>
  PRIORITIES.indexOf(b.priority) - PRIORITIES.indexOf(a.priority);

export const TASK_SORTS = ['dueDate', 'priority', 'title', 'category'] as const;
export type TaskSort = (typeof TASK_SORTS)[number];

const ORDERS: Record<TaskSort, (a: Task, b: Task) => number> = {
  dueDate: (a, b) => byDueDate(a, b) || byPriority(a, b),
  priority: (a, b) => byPriority(a, b) || byDueDate(a, b),
  title: (a, b) => compareNames(a.title, b.title),
  category: (a, b) => compareNames(a.category, b.category),
};

export const openAmong = (tasks: readonly Task[]) =>
  tasks.filter(({ status }) => status !== 'completed').sort(ORDERS.dueDate);

/** What is left to do, restock tasks included, the soonest due first. */
export const openTasks = (household: Sources, today: CalendarDate): Task[] =>
  openAmong(allTasks(household, today));

/** A null filter lets everything through. */
export interface TaskQuery {
  search: string;
  category: string | null;
  priority: Priority | null;
  status: Status | null;
  sort: TaskSort;
}

export function queryTasks(
  tasks: readonly Task[],
  { search, category, priority, status, sort }: TaskQuery,
): Task[] {
  const words = nameKey(search).split(' ');
  const isFound = (task: Task) => {
    const text = nameKey(`${task.title} ${textOf(task.description)}`);
    return words.every((word) => text.includes(word));
  };
  return tasks
    .filter(
      (task) =>
        task.category === (category ?? task.category) &&
        task.priority === (priority ?? task.priority) &&
        task.status === (status ?? task.status) &&
        isFound(task),
    )
    .sort(ORDERS[sort]);
}
