import * as z from 'zod';

export const SubscriptionRequest = z.object({
  planType: z.enum(['monthly', 'annual'], 'planType must be monthly or annual.').optional(),
  isAnnual: z.boolean().optional(),
});

export const Redirect = z.object({ url: z.url({ protocol: /^https?$/ }) });

export const BillingSummary = z.object({
  /** Stripe's word for the subscription, or `reversed` when its payment was refunded or disputed. */
  status: z.string().nullable(),
  renewsAt: z.number().nullable(),
  cancelsAt: z.number().nullable(),
  graceEndsAt: z.number().nullable(),
  hasPack: z.boolean(),
  trialUsed: z.boolean(),
  hasCustomer: z.boolean(),
});
export type BillingSummary = z.infer<typeof BillingSummary>;
