import { trimmed, type Tokens } from './tokens';

export interface Match<Meaning> {
  meaning: Meaning;
  start: number;
  end: number;
}

const LONGEST_PHRASE = 7;

/** Phrases by what they mean. The longest phrase at a position wins. */
export class Lexicon<Meaning extends string> {
  readonly #meanings = new Map<string, Meaning>();

  /** Each value is "one phrase|another". */
  constructor(phrases: Record<Meaning, string>) {
    for (const [meaning, list] of Object.entries<string>(phrases)) {
      for (const phrase of list.split('|')) this.#meanings.set(phrase, meaning as Meaning);
    }
  }

  at(tokens: Tokens, start: number): Match<Meaning> | undefined {
    let match: Match<Meaning> | undefined;
    let phrase = '';
    for (
      let end = start + 1;
      start >= 0 && end <= Math.min(tokens.length, start + LONGEST_PHRASE);
      end++
    ) {
      phrase += (phrase && ' ') + tokens[end - 1]?.word;
      const meaning = this.#meanings.get(phrase);
      if (meaning !== undefined) match = { meaning, start, end };
    }
    return match;
  }

  find(tokens: Tokens, from = 0): Match<Meaning> | undefined {
    for (let start = from; start < tokens.length; start++) {
      const match = this.at(tokens, start);
      if (match) return match;
    }
    return undefined;
  }

  /** The longest phrase that ends just before `end`. */
  before(tokens: Tokens, end = tokens.length): Match<Meaning> | undefined {
    for (let start = Math.max(end - LONGEST_PHRASE, 0); start < end; start++) {
      const meaning = this.#meanings.get(
        tokens
          .slice(start, end)
          .map(({ word }) => word)
          .join(' '),
      );
      if (meaning !== undefined) return { meaning, start, end };
    }
    return undefined;
  }

  isAllOf(tokens: Tokens): boolean {
    return tokens.length > 0 && this.at(tokens, 0)?.end === tokens.length;
  }

  dropLeading(tokens: Tokens): Tokens {
    let rest = trimmed(tokens);
    for (let match = this.at(rest, 0); match; match = this.at(rest, 0))
      rest = trimmed(rest.slice(match.end));
    return rest;
  }

  dropTrailing(tokens: Tokens): Tokens {
    let rest = trimmed(tokens);
    for (let match = this.before(rest); match; match = this.before(rest))
      rest = trimmed(rest.slice(0, match.start));
    return rest;
  }
}

/** A class of words that all play one part. */
export const anyOf = (...phrases: string[]) => new Lexicon({ any: phrases.join('|') });
