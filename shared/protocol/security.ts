import * as z from 'zod';
import { NewPassword, Token } from './account';

const Password = z.string('Enter your password.').max(1000);
const Code = z.string().trim().max(100);

export const ConfirmPassword = z.object({ password: Password });
export const ChangePassword = z.object({ currentPassword: Password, password: NewPassword });
export const SetPassword = z.object({ token: Token, password: NewPassword, code: Code.optional() });
export const TwoFactorCode = z.object({ code: Code });

export const TwoFactorSetup = z.object({ secret: z.string(), uri: z.string() });
export const RecoveryCodes = z.object({ recoveryCodes: z.array(z.string()) });

/** As people write it. Empty removes the number. */
export const Phone = z.object({
  phone: z
    .string()
    .max(40)
    .transform((text) => text.replace(/[\s().-]/g, ''))
    .pipe(
      z
        .string()
        .regex(
          /^(\+[1-9]\d{6,14}|\d{7,15})?$/,
          'Enter a phone number of 7 to 15 digits, such as +1 555 010 0199.',
        ),
    ),
});

export const OwnProfile = z.object({ phone: z.string().nullable(), hasCoordinates: z.boolean() });

export const AccessLog = z.object({
  events: z.array(
    z.object({
      id: z.number(),
      userId: z.string().nullable(),
      accessedProfileId: z.string(),
      accessType: z.string(),
      accessedAt: z.number(),
      ipAddress: z.string().nullable(),
    }),
  ),
  recommendations: z.array(z.string()),
});
export type AccessLog = z.infer<typeof AccessLog>;
