import type { Plan } from './access';

export const TRIAL_DAYS = 14;

export const PRODUCTS = {
  monthly: { name: 'Monthly', cents: 699, every: 'month' },
  annual: { name: 'Annual', cents: 6990, every: 'year' },
  offline: { name: 'Offline Pack', cents: 1999, every: null },
} as const;

export type Product = keyof typeof PRODUCTS;

/** A trial turns into the monthly plan. */
export type Purchase = Product | 'trial';

export const dollars = (cents: number) => `$${(cents / 100).toFixed(2)}`;

export function planName({ level, isTrial }: Plan): string {
  if (isTrial) return 'Free trial';
  return { trial: 'No plan yet', premium: 'Premium', offline_only: 'Offline Pack only' }[level];
}

/** The query that carries a purchase through the sign-in page. */
export const AUTH_QUERIES: Record<Purchase, string> = {
  trial: 'trial=true',
  monthly: 'plan=monthly&trial=true',
  annual: 'plan=annual&trial=true',
  offline: 'plan=offline&purchase=true',
};

export function purchaseIn(query: { get(name: string): string | null }): Purchase | null {
  const plan = query.get('plan');
  if (plan === 'offline') return plan;
  if (query.get('trial') !== 'true') return null;
  if (plan === null) return 'trial';
  return plan === 'monthly' || plan === 'annual' ? plan : null;
}
