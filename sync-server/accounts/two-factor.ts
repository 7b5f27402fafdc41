import { randomBytes } from 'node:crypto';
import { ConfirmPassword, TwoFactorCode } from '@shared/protocol/security';
import type { Context } from '@server/context';
import { HttpError, parse } from '@server/http/errors';
import { refund, spend } from '@server/http/rate-limit';
import { route } from '@server/http/route';
import { hashToken } from '@server/secret';
import { confirmPassword } from './users';

const STEP_MS = 30_000;
const RECOVERY_CODES = 10;
const GUESSES = { name: 'two-factor', tries: 10, minutes: 15 };

const purposeOf = (userId: string) => `two-factor secret of ${userId}`;

const hashOf = (userId: string, code: string) =>
  hashToken(userId + code.toLowerCase().replace(/[\s-]/g, ''));

const newRecoveryCode = () =>
  randomBytes(8)
    .toString('hex')
    .replace(/(.{4})(?=.)/g, '$1-');

const settingOf = ({ db }: Context, userId: string) =>
  db.selectFrom('two_factor').selectAll().where('user_id', '=', userId).executeTakeFirst();

/** Each code works once: the step that it belongs to is spent with it. */
async function spendCode(context: Context, userId: string, sealed: string, code: string) {
  const { TOTP } = await import('otpauth');
  const secret = context.secret.unseal(purposeOf(userId), sealed);
  const timestamp = context.now();
  const drift =
    secret === null
      ? null
      : new TOTP({ secret }).validate({ token: code.replace(/\s/g, ''), timestamp, window: 1 });
  const step = Math.floor(timestamp / STEP_MS) + (drift ?? 0);
  const spent =
    drift === null
      ? context.db
          .deleteFrom('recovery_codes')
          .where('hash', '=', hashOf(userId, code))
          .returning('user_id')
      : context.db
          .updateTable('two_factor')
          .set({ last_step: step })
          .where('user_id', '=', userId)
          .where('last_step', '<', step)
          .returning('user_id');
  return (await spent.executeTakeFirst()) !== undefined;
}

async function checkCode(context: Context, userId: string, sealed: string, code: string) {
  await spend(context, GUESSES, userId);
  if (!(await spendCode(context, userId, sealed, code)))
    throw new HttpError(401, 'bad-code', 'That code is wrong or was already used.');
  await refund(context, GUESSES, userId);
}

/** Passes at once for a user who has not turned it on. */
export async function requireSecondFactor(
  context: Context,
  userId: string,
  code: string | undefined,
) {
  const setting = await settingOf(context, userId);
  if (!setting?.is_on) return;
  if (!code)
    throw new HttpError(
      401,
      'code-required',
      'Enter the code from your authenticator app, or a recovery code.',
    );
  await checkCode(context, userId, setting.sealed_secret, code);
}

export const turnOffTwoFactor = ({ db }: Context, userId: string) =>
  db.deleteFrom('two_factor').where('user_id', '=', userId).execute();

const ALREADY_ON = new HttpError(409, 'already-on', 'Two-factor authentication is already on.');

export const twoFactorRoutes = (context: Context) => [
  route('post', '/api/account/two-factor/start', 'member', async ({ req, caller: { userId } }) => {
    const { email } = await confirmPassword(
      context,
      userId,
      parse(ConfirmPassword, req.body).password,
    );
    if ((await settingOf(context, userId))?.is_on) throw ALREADY_ON;
    const { TOTP } = await import('otpauth');
    const totp = new TOTP({ issuer: 'Holdfast', label: email });
    const sealed_secret = context.secret.seal(purposeOf(userId), totp.secret.base32);
    await turnOffTwoFactor(context, userId);
    await context.db
      .insertInto('two_factor')
      .values({ user_id: userId, sealed_secret, is_on: 0, last_step: 0 })
      .execute();
    return { secret: totp.secret.base32, uri: totp.toString() };
  }),

  route('post', '/api/account/two-factor/finish', 'member', async ({ req, caller: { userId } }) => {
    const { code } = parse(TwoFactorCode, req.body);
    const setting = await settingOf(context, userId);
    if (setting === undefined)
      throw new HttpError(409, 'not-started', 'Start setting up two-factor authentication first.');
    if (setting.is_on) throw ALREADY_ON;
    await checkCode(context, userId, setting.sealed_secret, code);
    const recoveryCodes = Array.from({ length: RECOVERY_CODES }, newRecoveryCode);
    await context.db.transaction().execute(async (transaction) => {
      await transaction
        .insertInto('recovery_codes')
        .values(recoveryCodes.map((each) => ({ hash: hashOf(userId, each), user_id: userId })))
        .execute();
      await transaction
        .updateTable('two_factor')
        .set({ is_on: 1 })
        .where('user_id', '=', userId)
        .execute();
    });
    return { recoveryCodes };
  }),

  route('delete', '/api/account/two-factor', 'member', async ({ req, caller: { userId } }) => {
    await confirmPassword(context, userId, parse(ConfirmPassword, req.body).password);
    await turnOffTwoFactor(context, userId);
    return {};
  }),
];
