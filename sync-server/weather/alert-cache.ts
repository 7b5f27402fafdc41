import type { WeatherReport } from '@shared/protocol/weather';
import { messageOf } from '@shared/text';
import type { Context } from '@server/context';
import type { Point } from './gazetteer';
import { alertsIn, Feed, keysOf } from './read-alerts';

const TIMEOUT_MS = 8000;
const MOST_REPLY_BYTES = 8 * 1024 * 1024;
const FRESH_SECONDS = { least: 60, most: 300 };
const BACKOFF_SECONDS = { first: 5, most: 300 };
const MOST_PLACES = 10_000;

const NOT_COVERED = 'This place is not covered by the National Weather Service.';
const NO_ANSWER = 'The National Weather Service did not give an answer.';

interface Answer {
  feed: Feed;
  keys: Map<string, string>;
  lastModified: string | null;
  checkedAt: number;
}

interface Entry {
  answer?: Answer;
  problem: string | null;
  failures: number;
  askAgainAt: number;
  asking?: Promise<void>;
}

class NotCovered extends Error {}

/** Two decimals are about a kilometer: enough for alerts, and neighbours share one request. */
export const placeKey = ({ latitude, longitude }: Point) =>
  `${Number(latitude.toFixed(2))},${Number(longitude.toFixed(2))}`;

async function textOf({ body }: Response) {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > MOST_REPLY_BYTES) throw new Error('the reply is too large');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** The weather service's answers, by place. */
export class AlertCache {
  readonly #context: Context;
  readonly #entries = new Map<string, Entry>();

  constructor(context: Context) {
    this.#context = context;
  }

  forget(place: string) {
    this.#entries.delete(place);
  }

  async reportFor(place: string): Promise<Omit<WeatherReport, 'optedIn'>> {
    const { now } = this.#context;
    const entry = this.#entryFor(place);
    if (now() >= entry.askAgainAt)
      await (entry.asking ??= this.#refresh(place, entry).finally(() => delete entry.asking));
    const { answer, problem } = entry;
    return {
      status: problem === null ? 'ok' : 'unavailable',
      checkedAt: answer ? new Date(answer.checkedAt).toISOString() : null,
      alerts: answer ? alertsIn(answer.feed, answer.keys, now()) : [],
      message: problem,
    };
  }

  /** A map keeps its order of insertion, so the first is the one used longest ago. */
  #entryFor(place: string) {
    const entry = this.#entries.get(place) ?? {
      problem: NO_ANSWER,
      failures: 0,
      askAgainAt: -Infinity,
    };
    this.#entries.delete(place);
    this.#entries.set(place, entry);
    const [oldest = ''] = this.#entries.keys();
    if (this.#entries.size > MOST_PLACES) this.forget(oldest);
    return entry;
  }

  async #refresh(place: string, entry: Entry) {
    const { now, log } = this.#context;
    try {
      const { answer, maxAge } = await this.#ask(place, entry.answer);
      const seconds = Math.min(Math.max(maxAge, FRESH_SECONDS.least), FRESH_SECONDS.most);
      Object.assign(entry, {
        answer,
        problem: null,
        failures: 0,
        askAgainAt: now() + seconds * 1000,
      });
    } catch (error) {
      log.warn({ reason: messageOf(error).slice(0, 200) }, 'the weather service failed');
      entry.problem = error instanceof NotCovered ? NOT_COVERED : NO_ANSWER;
      entry.askAgainAt =
        now() +
        Math.min(BACKOFF_SECONDS.first * 2 ** entry.failures++, BACKOFF_SECONDS.most) * 1000;
    }
  }

  async #ask(place: string, last: Answer | undefined) {
    const { settings, baseUrl, now } = this.#context;
    // The service asks for a way to reach whoever runs the client.
    const contact = /[\w.+-]+@[\w.-]+/.exec(settings.MAIL_FROM ?? '')?.[0] ?? baseUrl();
    const response = await fetch(
      `${settings.HOLDFAST_WEATHER_URL}/alerts/active?status=actual&point=${place}`,
      {
        signal: AbortSignal.timeout(TIMEOUT_MS),
        headers: {
          'User-Agent': `Holdfast (${contact})`,
          Accept: 'application/geo+json',
          ...(last?.lastModified && { 'If-Modified-Since': last.lastModified }),
        },
      },
    );
    const text = await textOf(response);
    const maxAge = Number(
      /\bmax-age=(\d+)/.exec(response.headers.get('cache-control') ?? '')?.[1] ?? 0,
    );
    if (response.status === 304 && last) return { answer: { ...last, checkedAt: now() }, maxAge };
    if (response.status === 400 && text.includes('out of bounds'))
      throw new NotCovered('out of bounds');
    if (!response.ok) throw new Error(`status ${response.status}`);
    const feed = Feed.parse(JSON.parse(text));
    const keys = keysOf(feed, last?.keys ?? new Map());
    return {
      answer: { feed, keys, lastModified: response.headers.get('last-modified'), checkedAt: now() },
      maxAge,
    };
  }
}
