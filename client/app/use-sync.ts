import { useEffect } from 'react';
import { IS_DEMO } from '@client/adapters/demo';
import { useAttachmentSync } from '@client/store/attachments';
import { preferences } from '@client/store/preferences';
import { useAuth } from '@client/store/use-auth';
import { useLogStatus, useStore } from '@client/store/use-household';
import { useSignal } from '@client/store/use-signal';

/** Keeps the socket and the sign-in in step with each other. */
export function useSync() {
  const store = useStore();
  const { link, save } = useLogStatus();
  const { me, send } = useAuth();
  const autoSync = useSignal(preferences.autoSync);

  useAttachmentSync();

  // A changed account is when a refused socket is worth another try.
  const account = JSON.stringify(me);
  useEffect(() => {
    store.setConnected(autoSync && !IS_DEMO);
  }, [store, autoSync, account]);

  useEffect(() => {
    if (me) store.pages.presence.introduce(me.user.id, me.user.displayName);
  }, [store, me]);

  useEffect(() => {
    if (link === 'online' || link === 'signedOut' || link === 'notAMember')
      send({ type: 'refresh' });
  }, [link, send]);

  useEffect(() => {
    if (save !== 'failed') return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [save]);
}
