import {
  Boxes,
  LayoutDashboard,
  ListChecks,
  ShoppingCart,
  Tags,
  type LucideIcon,
} from 'lucide-react';
import type { ComponentType } from 'react';

export interface Screen {
  /** Under /app. */
  path: string;
  load: () => Promise<ComponentType>;
  /** Leave it out for a screen that is reached only from others. */
  nav?: {
    label: string;
    icon: LucideIcon;
    /** The path of the entry that this one is listed under. */
    under?: string;
    /** Also in a phone's bottom bar, under this short name. */
    tab?: string;
    inFooter?: boolean;
  };
}

/** In the sidebar's order. */
export const SCREENS: readonly Screen[] = [
  {
    path: '',
    load: async () => (await import('@client/features/dashboard/dashboard-page')).DashboardPage,
    nav: { label: 'Dashboard', icon: LayoutDashboard, tab: 'Dashboard' },
  },
  {
    path: 'inventory',
    load: async () => (await import('@client/features/inventory/inventory-page')).InventoryPage,
    nav: { label: 'Inventory', icon: Boxes, tab: 'Inventory' },
  },
  {
    path: 'prep-tasks',
    load: async () => (await import('@client/features/prep-tasks/prep-tasks-page')).PrepTasksPage,
    nav: { label: 'Prep Tasks', icon: ListChecks, tab: 'Tasks' },
  },
  {
    path: 'shopping',
    load: async () => (await import('@client/features/shopping/shopping-page')).ShoppingPage,
    nav: { label: 'Shopping List', icon: ShoppingCart, under: 'prep-tasks' },
  },
  {
    path: 'tags',
    load: async () => (await import('@client/features/tags/tags-page')).TagsPage,
    nav: { label: 'Tags', icon: Tags, under: 'prep-tasks' },
  },
];

export const hrefOf = ({ path }: Screen) => (path ? `/app/${path}` : '/app');
