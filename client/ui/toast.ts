import { later } from './on-demand';

const SHOWN_WITH_UNDO_MS = 8000;

const toaster = later(() => import('./toaster'));

export function showDone(
  title: string,
  { description, onUndo }: { description?: string; onUndo?: () => void } = {},
) {
  const undo = onUndo && {
    action: { label: 'Undo', onClick: onUndo },
    duration: SHOWN_WITH_UNDO_MS,
  };
  void toaster().then(({ toast }) => toast.success(title, { description, ...undo }));
}

export function showError(title: string, description?: string) {
  void toaster().then(({ toast }) => toast.error(title, { description }));
}
