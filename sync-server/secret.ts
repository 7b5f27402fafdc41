import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  hkdfSync,
  randomBytes,
  timingSafeEqual,
} from 'node:crypto';
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from './settings';

export const SECRET_FILE = 'secret';

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export const randomToken = (bytes = 24) => randomBytes(bytes).toString('base64url');

export const randomId = () => randomBytes(12).toString('hex');

/** Tokens are long and random, so a fast hash keeps a stolen database from yielding them. */
export const hashToken = (token: string) => createHash('sha256').update(token).digest('hex');

function readOrCreate(path: string): string {
  const draft = `${path}.${randomId()}`;
  if (!existsSync(path)) {
    writeFileSync(draft, randomToken(32), { mode: 0o600, flush: true });
    try {
      // A link is atomic, so two servers that start together on one volume agree.
      linkSync(draft, path);
    } catch (error) {
      if (!existsSync(path)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(path, 'utf8').trim();
}

/** Encrypts private fields and signs links. Each purpose gets a key of its own. */
export class Secret {
  readonly #root: string;

  constructor(settings: Settings) {
    this.#root =
      settings.HOLDFAST_SECRET ?? readOrCreate(join(settings.HOLDFAST_DATA, SECRET_FILE));
  }

  key(purpose: string): Buffer {
    return Buffer.from(hkdfSync('sha256', this.#root, '', purpose, 32));
  }

  /** AES-256-GCM. Put the owner's id in `purpose`, so that a value cannot be moved to another row. */
  seal(purpose: string, text: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv('aes-256-gcm', this.key(purpose), nonce);
    const body = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64url');
  }

  /** Null when the value was sealed under another secret or has been changed. */
  unseal(purpose: string, sealed: string): string | null {
    const bytes = Buffer.from(sealed, 'base64url');
    try {
      const decipher = createDecipheriv(
        'aes-256-gcm',
        this.key(purpose),
        bytes.subarray(0, NONCE_BYTES),
      );
      decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
      return Buffer.concat([
        decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)),
        decipher.final(),
      ]).toString();
    } catch {
      return null;
    }
  }

  sign(purpose: string, text: string): string {
    return createHmac('sha256', this.key(purpose)).update(text).digest('base64url');
  }

  verify(purpose: string, text: string, signature: string): boolean {
    return timingSafeEqual(
      Buffer.from(hashToken(signature)),
      Buffer.from(hashToken(this.sign(purpose, text))),
    );
  }
}
