import { useState } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import { preferences } from '@client/store/preferences';
import { useAuth } from '@client/store/use-auth';
import { Button } from '@client/ui/button';
import { Notice } from '@client/ui/notice';
import { SoloCard } from '@client/ui/solo-card';
import { SpouseModeOffer, useInvitation } from './invitation';

/** Where an invitation's link lands. */
export function WelcomePage() {
  const { me } = useAuth();
  const navigate = useNavigate();
  const { token, invite, error, title } = useInvitation();
  const [isSimple, setSimple] = useState(preferences.spouseMode.get);
  const query = `invite=${encodeURIComponent(token)}`;
  if (me !== null) return <Navigate to={`/app/join?${query}`} replace />;

  function go(to: string) {
    preferences.spouseMode.set(isSimple);
    void navigate(to);
  }

  return (
    <SoloCard
      title={title}
      description="Share one list of supplies, tasks and plans that works with no internet."
    >
      {error && <Notice tone="critical">{error}</Notice>}
      {invite && (
        <>
          <SpouseModeOffer checked={isSimple} onChange={setSimple} />
          <Button onClick={() => go(`/auth?${query}&new=true`)}>Create an account and join</Button>
          <Button variant="outline" onClick={() => go(`/auth?${query}`)}>
            I already have an account
          </Button>
        </>
      )}
    </SoloCard>
  );
}
