import type { Inventory } from '@shared/inventory/inventory';
import { placesOf } from '@shared/inventory/locations';
import { memoize } from '@shared/memoize';
import { wordsOf } from '@shared/supplies/words';
import { capitalize } from '@shared/text';
import { anyOf } from './lexicon';
import { isOneSlipFrom, isPunctuation, spell, trimmed, type Tokens } from './tokens';

const PREPOSITIONS = anyOf('to|in|into|on|onto|at|inside|from|out of|for|over to|back to');
const DEFINITE = anyOf('the|my|our');
const THE_INVENTORY = anyOf('inventory|stock|stockpile|supplies|preps|stores|storage|food storage');
const SHOPS = anyOf(
  'store|shop|supermarket|market|grocery store|costco|walmart|target|aldi|amazon|sale',
);

const OTHER_NAMES = new Map(
  Object.entries({
    car: 'vehicle',
    truck: 'vehicle',
    trunk: 'vehicle',
    'go bag': 'bug out bag',
    'bugout bag': 'bug out bag',
    cellar: 'basement',
    refrigerator: 'fridge',
  }),
);

const pathsByName = memoize((inventory: Inventory) => {
  const paths = new Map<string, string>();
  for (const { name, path } of [...placesOf(inventory).values()].reverse())
    paths.set(wordsOf(name).join(' '), path).set(wordsOf(path).join(' '), path);
  return paths;
});

function knownPlace(inventory: Inventory, name: string): string | undefined {
  const paths = pathsByName(inventory);
  const key = wordsOf(name).join(' ');
  const mistyped = () =>
    key.length > 4 ? [...paths].find(([known]) => isOneSlipFrom(known, key))?.[1] : undefined;
  return paths.get(key) ?? paths.get(OTHER_NAMES.get(key) ?? '') ?? mistyped();
}

export interface Placed {
  rest: Tokens;
  path?: string;
  /** "To my favorites" has the shape of a place, but is none of the household's. */
  isNew?: boolean;
}

/** Takes "in the garage" off the end. Where a thing comes from is dropped, and so is "to the inventory". */
export function takePlace(phrase: Tokens, inventory: Inventory): Placed {
  const tokens = trimmed(phrase);
  for (let at = 1; at < tokens.length; at++) {
    const preposition = PREPOSITIONS.at(tokens, at);
    if (preposition === undefined) continue;
    const article = DEFINITE.at(tokens, preposition.end);
    const words = tokens.slice(article?.end ?? preposition.end);
    const path = knownPlace(inventory, spell(words));
    const rest = trimmed(tokens.slice(0, at));
    const isSource = /^(from|out)$/.test(tokens[at]?.word ?? '');
    if (THE_INVENTORY.isAllOf(words) || SHOPS.isAllOf(words) || (isSource && path !== undefined))
      return takePlace(rest, inventory);
    if (path !== undefined) return { rest: takePlace(rest, inventory).rest, path };
    const isShort =
      words.length > 0 &&
      words.length <= 3 &&
      tokens[at - 1]?.word !== 'need' &&
      !words.some(isPunctuation) &&
      PREPOSITIONS.find(words) === undefined;
    const isDestination =
      tokens[at]?.word === 'to' && words.length <= 2 && !/^\d/.test(words[0]?.word ?? '');
    if (isShort && !isSource && tokens[at]?.word !== 'for' && (article ?? isDestination)) {
      return { rest: takePlace(rest, inventory).rest, path: capitalize(spell(words)), isNew: true };
    }
  }
  return { rest: tokens };
}
