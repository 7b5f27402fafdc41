import { resolve } from 'node:path';
import * as z from 'zod';

const PORT = 'must be a port number from 0 to 65535';

const webAddress = z
  .url({ protocol: /^https?$/, error: 'must be an http or https address' })
  .transform((url) => url.replace(/\/+$/, ''));

const list = z
  .string()
  .default('')
  .transform((text) =>
    text
      .split(',')
      .map((part) => part.trim().toLowerCase())
      .filter(Boolean),
  );

const Environment = z.object({
  HOLDFAST_PORT: z.coerce.number(PORT).int(PORT).min(0, PORT).max(65_535, PORT).default(8787),
  HOLDFAST_HOST: z.string().default('127.0.0.1'),
  HOLDFAST_DATA: z
    .string()
    .default('data')
    .transform((path) => resolve(path)),
  HOLDFAST_PUBLIC_URL: webAddress.optional(),
  HOLDFAST_TRUST_PROXY: z
    .string()
    .regex(
      /^(true|false|\d{1,2})$/,
      'must be true, false or the number of proxies in front of the server',
    )
    .default('false')
    .transform((text) => (text === 'true' ? 1 : Number(text) || 0)),
  HOLDFAST_ALLOWED_HOSTS: list,
  HOLDFAST_SIGNUP: z.enum(['open', 'invite'], 'must be open or invite').default('open'),
  HOLDFAST_SECRET: z.string().min(16, 'must have at least 16 characters').optional(),
  HOLDFAST_LOG_LEVEL: z
    .enum(
      ['debug', 'info', 'warn', 'error', 'silent'],
      'must be debug, info, warn, error or silent',
    )
    .default('info'),
  HOLDFAST_WEATHER_URL: z
    .union([z.literal('off'), webAddress], 'must be an http or https address, or off')
    .default('https://api.weather.gov'),
  HOLDFAST_PUSH_HOSTS: list,
  HOLDFAST_OPERATOR_NAME: z.string().optional(),
  HOLDFAST_OPERATOR_EMAIL: z.email('must be an email address').optional(),
  HOLDFAST_LLM_URL: webAddress.optional(),
  HOLDFAST_LLM_MODEL: z.string().optional(),
  HOLDFAST_LLM_KEY: z.string().optional(),
  HOLDFAST_SPEECH_URL: webAddress.optional(),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'must be an smtp:// or smtps:// address' })
    .optional(),
  MAIL_FROM: z
    .string()
    .regex(/^[^\r\n]+@[^\r\n]+$/, 'must hold an email address')
    .optional(),
  STRIPE_SECRET_KEY: z.string().optional(),
  STRIPE_WEBHOOK_SECRET: z.string().optional(),
  STRIPE_API_URL: webAddress.optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
});

export type Settings = z.output<typeof Environment>;

const NEEDS: [keyof Settings, keyof Settings][] = [
  ['SMTP_URL', 'HOLDFAST_PUBLIC_URL'],
  ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'],
  ['HOLDFAST_LLM_URL', 'HOLDFAST_LLM_MODEL'],
];

/** An empty variable counts as unset, as it does in most container tools. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(environment).filter(([, value]) => value);
  const parsed = Environment.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new Error(`${String(issue?.path[0])} ${issue?.message}.`);
  }
  const unmet = NEEDS.find(([setting, needed]) => parsed.data[setting] && !parsed.data[needed]);
  if (unmet) throw new Error(`${unmet[0]} needs ${unmet[1]} to be set too.`);
  return parsed.data;
}
