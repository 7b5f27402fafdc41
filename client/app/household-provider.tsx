import { useEffect, useState, type ReactNode } from 'react';
import { HouseholdStore } from '@client/store/household-store';
import { StoreContext } from '@client/store/use-household';
import { Loading } from '@client/ui/loading';

interface Props {
  room: string;
  member: string;
  children: ReactNode;
}

/** Opens this device's copy. It waits for nothing on the network. */
export function HouseholdProvider({ room, member, children }: Props) {
  const [opened, setOpened] = useState<{ store: HouseholdStore } | { error: unknown }>();

  useEffect(() => {
    let isWanted = true;
    const opening = HouseholdStore.open(room, member).then(
      (store) => ({ store }),
      (error: unknown) => ({ error }),
    );
    void opening.then((outcome) => isWanted && setOpened(outcome));
    // Missing on plain HTTP. The answer is shown in Settings.
    if ('storage' in navigator) void navigator.storage.persist();
    return () => {
      isWanted = false;
      void opening.then((outcome) => 'store' in outcome && outcome.store.close());
    };
  }, [room, member]);

  if (opened === undefined) return <Loading />;
  if ('error' in opened) throw opened.error;
  return <StoreContext value={opened.store}>{children}</StoreContext>;
}
