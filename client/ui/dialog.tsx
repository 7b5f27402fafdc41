import type { ReactNode } from 'react';
import { onDemand } from './on-demand';

/** Open for as long as it is rendered. On a phone it is a sheet. */
export const Dialog = onDemand(async () => (await import('./dialog-frame')).DialogFrame);

/** The row of buttons that ends a dialog and stays in view. The main action goes last. */
export function DialogActions({ children }: { children: ReactNode }) {
  return (
    <div className="sticky -bottom-5 -mx-5 mt-1 -mb-5 flex flex-wrap justify-end gap-2 rounded-b-2xl border-t bg-surface px-5 py-3 max-md:*:flex-auto">
      {children}
    </div>
  );
}
