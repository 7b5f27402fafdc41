import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import { messageOf } from '@shared/text';

/** Something that the user sets going, with its waiting and its failure. */
export function useAction() {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const start = useCallback((work: () => Promise<unknown>) => {
    setBusy(true);
    setError(null);
    work()
      .catch((failure: unknown) => setError(messageOf(failure)))
      .finally(() => setBusy(false));
  }, []);
  return { start, isBusy, error };
}

/** Loads once, and again on `reload` or when `trigger` changes. The last answer stays while the next is on its way. */
export function useLoaded<Data>(load: () => Promise<Data>, trigger?: unknown) {
  const [outcome, setOutcome] = useState<{ data?: Data; error?: string }>({});
  const [round, setRound] = useState(0);
  const loadNow = useEffectEvent(load);
  useEffect(() => {
    let isWanted = true;
    loadNow().then(
      (data) => isWanted && setOutcome({ data }),
      (failure: unknown) => isWanted && setOutcome({ error: messageOf(failure) }),
    );
    return () => void (isWanted = false);
  }, [round, trigger]);
  return { ...outcome, reload: () => setRound((count) => count + 1) };
}
