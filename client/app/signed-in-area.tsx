import { Navigate, useLocation } from 'react-router-dom';
import { useAuth } from '@client/store/use-auth';
import { Loading } from '@client/ui/loading';
import { loadEverything } from '@client/ui/on-demand';
import { HouseholdProvider } from './household-provider';
import { Shell } from './shell';

if (!isSecureContext) void loadEverything();

export function SignedInArea() {
  const { me, state } = useAuth();
  const { pathname, search } = useLocation();
  if (me === null) {
    return state === 'checking' ? (
      <Loading />
    ) : (
      <Navigate to="/auth" replace state={{ from: pathname + search }} />
    );
  }
  const room = me.household.rooms.log;
  return (
    <HouseholdProvider key={`${me.user.id} ${room}`} room={room} member={me.user.id}>
      <Shell />
    </HouseholdProvider>
  );
}
