import * as z from 'zod';
import { ACCESS_LEVELS } from '@shared/billing/access';

export const Email = z
  .string('Enter your email address.')
  .trim()
  .toLowerCase()
  .max(254, 'That email address is too long.')
  .regex(/^[^\s\p{Cc}@<>,;"]+@[^\s\p{Cc}@<>,;"]+$/u, 'Enter a valid email address.');

export const NewPassword = z
  .string('Enter a password.')
  .min(6, 'Password must be at least 6 characters long')
  .max(1000, 'A password can have up to 1,000 characters.');

const DisplayName = z
  .string('Enter your name.')
  .trim()
  .min(1, 'Enter your name.')
  .max(200, 'A name can have up to 200 characters.')
  .regex(/^\P{Cc}*$/u, 'A name must be one line of text.');

export const Token = z.string().min(1).max(200);

/** The query of the page that the form was on, which a confirmation link carries along. */
const Flags = z.string().max(500).optional();

export const SignUp = z.object({
  email: Email,
  password: NewPassword,
  displayName: DisplayName,
  invite: Token.optional(),
  flags: Flags,
});
export type SignUp = z.infer<typeof SignUp>;

export const SignIn = z.object({
  email: Email,
  password: z.string('Enter your password.').max(1000),
  code: z.string().max(100).optional(),
  flags: Flags,
});
export type SignIn = z.infer<typeof SignIn>;

export const ResetRequest = z.object({ email: Email });

export const SignOut = z.object({ scope: z.enum(['local', 'others', 'global']).default('local') });

export const Me = z.object({
  user: z.object({
    id: z.string(),
    email: z.string(),
    displayName: z.string(),
    isAdmin: z.boolean(),
    createdAt: z.number(),
    hasTwoFactor: z.boolean(),
  }),
  household: z.object({
    id: z.string(),
    role: z.enum(['owner', 'member']),
    epoch: z.object({ number: z.number(), reason: z.string() }),
    rooms: z.object({ log: z.string(), pages: z.string() }),
    members: z.array(z.object({ id: z.string(), displayName: z.string() })),
  }),
  access: z.object({
    level: z.enum(ACCESS_LEVELS),
    isTrial: z.boolean(),
    hasAccess: z.boolean(),
    hasFullAccess: z.boolean(),
  }),
});
export type Me = z.infer<typeof Me>;

export const ErrorReply = z.object({ error: z.object({ code: z.string(), message: z.string() }) });
