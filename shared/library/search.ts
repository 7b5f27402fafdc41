import MiniSearch, { type SearchResult } from 'minisearch';
import { singular, wordSet } from '@shared/supplies/words';
import { nameKey } from '@shared/text';
import { GUIDES, SOURCES_HEADING } from './guides';
import type { LibraryItem } from './item';
import { linesOf, parseMarkdown } from './markdown';

/** A section of a guide, a page of a PDF or a part of a text. */
export interface Passage {
  itemId: string;
  title: string;
  heading: string;
  text: string;
  keywords?: string;
  /** From 1. */
  part: number;
}

export interface Hit extends Passage {
  /** Text around the best match. Every second piece is a matched word. */
  snippet: string[];
}

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const SNIPPET = { before: 60, length: 220 };

const STOP_WORDS = wordSet(
  'a an the i me my we our you your it its is are am be was do does did can could should would will to of in on ' +
    'at for from with and or if so that this what how when where which who why much many long there get has have ' +
    'about during tell please someone s t put use need stay best way right per really just',
);

/** Crude, but the same for a question and a text: "boiling", "boiled" and "boils" meet at "boil". */
function termOf(word: string): string | null {
  const plain = singular(nameKey(word));
  if (STOP_WORDS.has(plain)) return null;
  return plain.replace(/(?<=.{3})(ing|ed|e)$/, '').replace(/([bgmnpt])\1$/, '$1');
}

const matchedIn = ({ match }: SearchResult, ...fields: string[]) =>
  Object.values(match).some((matched) => matched.some((field) => fields.includes(field)));

export const linkTo = ({ itemId, part }: Pick<Passage, 'itemId' | 'part'>) =>
  `/app/offline-pack/${encodeURIComponent(itemId)}${part > 1 ? `?part=${part}` : ''}`;

export const passagesOfMarkdown = ({ id, title }: LibraryItem, markdown: string): Passage[] =>
  parseMarkdown(markdown).map((section, index) => ({
    itemId: id,
    title,
    heading: section.heading,
    text: linesOf(section).join('\n'),
    part: index + 1,
  }));

export const passagesOfPages = ({ id, title }: LibraryItem, pages: readonly string[]): Passage[] =>
  pages.map((text, index) => ({
    itemId: id,
    title,
    heading: `Page ${index + 1}`,
    text,
    part: index + 1,
  }));

function snippetOf(text: string, terms: readonly string[]): string[] {
  const flat = text.replace(/\s+/g, ' ');
  const found = [...flat.matchAll(WORD)].filter(([word]) => terms.includes(termOf(word) ?? ''));
  const near = (at: number) =>
    found.filter(({ index }) => index >= at && index < at + SNIPPET.length - SNIPPET.before);
  const variety = (at: number) => new Set(near(at).map(([word]) => termOf(word))).size;
  const anchor =
    found.slice(0, 50).toSorted((a, b) => variety(b.index) - variety(a.index))[0]?.index ?? 0;
  const start =
    anchor <= SNIPPET.before
      ? 0
      : Math.min(flat.indexOf(' ', anchor - SNIPPET.before) + 1 || anchor, anchor);
  const end = Math.min(start + SNIPPET.length, flat.length);
  const pieces: string[] = [];
  let cursor = start;
  for (const { 0: word, index } of found) {
    if (index < start || index + word.length > end) continue;
    pieces.push(flat.slice(cursor, index), word);
    cursor = index + word.length;
  }
  pieces.push(flat.slice(cursor, end) + (end < flat.length ? '…' : ''));
  return pieces.with(0, (start > 0 ? '…' : '') + pieces[0]);
}

/** Full-text search that starts with the built-in guides and takes in whatever has been downloaded. */
export class PassageIndex {
  readonly #passages: Passage[] = [];
  readonly #index = new MiniSearch<Passage & { id: number }>({
    fields: ['title', 'heading', 'keywords', 'text'],
    tokenize: (text) => text.match(WORD) ?? [],
    processTerm: termOf,
    searchOptions: { boost: { title: 2, heading: 2, keywords: 2 } },
  });

  constructor() {
    for (const { item, markdown, keywords } of GUIDES) {
      const passages = passagesOfMarkdown(item, markdown).filter(
        ({ heading }) => heading !== SOURCES_HEADING,
      );
      this.add(passages.map((passage) => ({ ...passage, keywords })));
    }
  }

  add(passages: readonly Passage[]) {
    for (const passage of passages)
      this.#index.add({ ...passage, id: this.#passages.push(passage) - 1 });
  }

  /** Passages that hold every word, best first. The last word may be half typed. */
  search(query: string, isWanted: (itemId: string) => boolean, most = 20): Hit[] {
    return this.#index
      .search(query, {
        combineWith: 'AND',
        prefix: (term, index, all) => index === all.length - 1 && term.length > 2,
      })
      .flatMap((result) => {
        const passage = this.#passages[result.id as number];
        // A match on the title alone stands for the whole item, which its first part does.
        const isOwnMatch = passage?.part === 1 || matchedIn(result, 'heading', 'text');
        return passage && isOwnMatch && isWanted(passage.itemId)
          ? { passage, terms: result.terms }
          : [];
      })
      .slice(0, most)
      .map(({ passage, terms }) => ({ ...passage, snippet: snippetOf(passage.text, terms) }));
  }

  /** Every word must be there: "is pool water safe?" must not be answered by a passage that never mentions pools. */
  answer(question: string): Passage | undefined {
    const [best] = this.#index.search(question, {
      combineWith: 'AND',
      // A guide's first section is its answer in short.
      boostDocument: (id: number) => (this.#passages[id]?.part === 1 ? 1.5 : 1),
      // A word or two in passing do not make a passage the answer.
      filter: (result) =>
        result.queryTerms.length > 2 || matchedIn(result, 'title', 'heading', 'keywords'),
    });
    return best && this.#passages[best.id as number];
  }
}

let guidesOnly: PassageIndex | undefined;

/**
 * The built-in guides' own words on a question such as "how do I make water safe?", with a link
 * to the rest. Null when no guide covers it, which is better than a near miss.
 */
export function findGuidePassage(question: string) {
  const passage = (guidesOnly ??= new PassageIndex()).answer(question);
  if (passage === undefined) return null;
  const { title, heading, text } = passage;
  return { title, heading, text, link: linkTo(passage) };
}
