import { useSelector } from '@xstate/react';
import { createContext, use } from 'react';
import type { ActorRefFrom } from 'xstate';
import type { AuthMachine } from '@machines/auth';

export const AuthContext = createContext<ActorRefFrom<AuthMachine> | null>(null);

export function useAuth() {
  const actor = use(AuthContext);
  if (actor === null) throw new Error('useAuth must be used within an AuthProvider');
  const { value: state, context } = useSelector(actor, (snapshot) => snapshot);
  return { ...context, state, send: actor.send };
}

/** For screens behind the sign-in guard. Offline, it is the account as last seen. */
export function useMe() {
  const { me } = useAuth();
  if (me === null) throw new Error('No authenticated user');
  return me;
}
