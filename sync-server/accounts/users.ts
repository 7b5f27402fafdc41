import { hash, verify } from '@node-rs/argon2';
import type { SignUp } from '@shared/protocol/account';
import type { Context } from '@server/context';
import { foundHousehold } from '@server/households/households';
import { HttpError } from '@server/http/errors';
import { randomId } from '@server/secret';
import type { Database } from '@server/storage/schema';

/** Normalised, since two keyboards can encode one accented letter differently. */
export const hashPassword = (password: string) => hash(password.normalize('NFKC'));

/** With no account it does the same work, so that timing does not tell which addresses exist. */
export const passwordMatches = (passwordHash: string | undefined, password: string) =>
  passwordHash === undefined
    ? hashPassword(password).then(() => false)
    : verify(passwordHash, password.normalize('NFKC'));

export const userByEmail = (db: Database, email: string) =>
  db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();

export async function createUser(
  { db, now }: Context,
  { email, password, displayName }: SignUp,
): Promise<string> {
  const user = {
    id: randomId(),
    email,
    display_name: displayName,
    password_hash: await hashPassword(password),
    created_at: now(),
  };
  await db.transaction().execute(async (transaction) => {
    const created = await transaction
      .insertInto('users')
      .values(user)
      .onConflict((conflict) => conflict.column('email').doNothing())
      .returning('id')
      .executeTakeFirst();
    if (created === undefined) {
      throw new HttpError(
        409,
        'email-taken',
        'An account with this email already exists. Please sign in instead.',
      );
    }
    await foundHousehold(transaction, user.id, now());
  });
  return user.id;
}
