import { useCallback } from 'react';
import type { Command } from '@shared/household/state';
import { isRefusal } from '@shared/log/decision';
import { undo } from '@shared/log/undo';
import { showDone, showError } from '@client/ui/toast';
import { useStore } from './use-household';

/**
 * Runs a command and says whether it was accepted. A refusal is shown to the user.
 * With `done`, the change is echoed in those words with an Undo.
 */
export function useCommand() {
  const store = useStore();
  return useCallback(
    (command: Command, done?: string): boolean => {
      const attempt = (next: Command) => {
        const outcome = store.run(next);
        if (!isRefusal(outcome)) return outcome;
        showError(outcome.message);
        return null;
      };
      const written = attempt(command);
      if (done && written?.entries.length)
        showDone(done, { onUndo: () => attempt(() => undo(written.batch)) });
      return written !== null;
    },
    [store],
  );
}
