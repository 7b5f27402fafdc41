import { useState, type SubmitEvent } from 'react';
import { Navigate, useLocation, useSearchParams } from 'react-router-dom';
import { Me } from '@shared/protocol/account';
import { api } from '@client/adapters/api';
import { useAuth } from '@client/store/use-auth';
import { Button } from '@client/ui/button';
import { CARD } from '@client/ui/card';
import { cn } from '@client/ui/cn';
import { Field, Input } from '@client/ui/field';
import { Logo } from '@client/ui/logo';
import { Notice } from '@client/ui/notice';
import { showDone } from '@client/ui/toast';

export function AuthPage() {
  const { me, state, error, send } = useAuth();
  const { state: visit } = useLocation() as { state: { from?: string } | null };
  const setup = useSearchParams()[0].get('setup');
  const [isNew, setNew] = useState(setup !== null);
  if (state === 'signedIn' && (setup === null || me?.user.isAdmin))
    return <Navigate to={visit?.from ?? '/app'} replace />;

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const body = Object.fromEntries(new FormData(event.currentTarget));
    async function attempt() {
      const account = await api('POST', isNew ? '/api/auth/sign-up' : '/api/auth/sign-in', Me, {
        body,
      });
      if (!isNew) showDone('Welcome back!', { description: 'You have successfully signed in.' });
      return setup === null
        ? account
        : api('POST', '/api/admin/setup', Me, { body: { token: setup } });
    }
    send({ type: 'submit', attempt });
  }

  const title = isNew ? 'Create account' : 'Sign in';
  return (
    <main className="mx-auto flex min-h-dvh max-w-md flex-col items-center justify-center gap-6 p-4">
      <Logo />
      <form onSubmit={submit} className={cn(CARD, 'grid w-full gap-4')}>
        <h1 className="text-xl font-semibold">{title}</h1>
        {error && <Notice tone="critical">{error}</Notice>}
        {isNew && (
          <Field label="Display name">
            <Input name="displayName" required autoComplete="name" />
          </Field>
        )}
        <Field label="Email">
          <Input name="email" type="email" required autoComplete="email" />
        </Field>
        <Field label="Password">
          <Input
            name="password"
            type="password"
            required
            autoComplete={isNew ? 'new-password' : 'current-password'}
          />
        </Field>
        <Button type="submit" disabled={state === 'submitting'}>
          {title}
        </Button>
        <Button variant="link" onClick={() => setNew(!isNew)}>
          {isNew ? 'Already have an account? Sign in' : "Don't have an account? Sign up"}
        </Button>
      </form>
    </main>
  );
}
