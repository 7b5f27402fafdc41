import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import type { Settings } from '@server/settings';
import { HttpError } from './errors';

const urlOf = (text: string) => (URL.canParse(text) ? new URL(text) : null);

/** An unknown name may be a stranger's domain pointed at this address (DNS rebinding). */
function isOurHost(host: URL | null, settings: Settings) {
  if (host === null) return false;
  const names = [
    'localhost',
    urlOf(settings.HOLDFAST_PUBLIC_URL ?? '')?.hostname,
    ...settings.HOLDFAST_ALLOWED_HOSTS,
  ];
  return (
    isIP(host.hostname.replace(/^\[|\]$/g, '')) !== 0 ||
    names.includes(host.hostname) ||
    names.includes(host.host)
  );
}

/** Why a request must not be served, going by its Host and, when it can change something, its Origin. */
export function originProblem(
  { headers }: IncomingMessage,
  settings: Settings,
  isWrite: boolean,
): HttpError | null {
  const host = urlOf(`http://${headers.host ?? ''}`);
  if (!isOurHost(host, settings)) {
    return new HttpError(
      403,
      'unknown-host',
      'This server does not answer to that name; add it to HOLDFAST_ALLOWED_HOSTS.',
    );
  }
  if (!isWrite || headers.origin === undefined) return null;
  const origin = urlOf(headers.origin);
  const isOurs =
    origin !== null &&
    (origin.host === host?.host ||
      origin.origin === urlOf(settings.HOLDFAST_PUBLIC_URL ?? '')?.origin);
  return isOurs
    ? null
    : new HttpError(403, 'foreign-origin', 'This request came from another site.');
}
