import { wordsOf } from '@shared/supplies/words';
import { withoutPoliteness } from './clauses';
import { anyOf, Lexicon } from './lexicon';
import type { Question } from './reading';
import { readAmount } from './things';
import { spell, tokenize, trimmed } from './tokens';
import type { ToolCall } from './tools';

const VERDICTS = new Lexicon({
  yes: 'yes|yeah|yep|sure|ok|okay|correct|right|do it|please|go ahead|yes please|please do|confirm',
  no: 'no|nope|cancel|never mind|nevermind|neither|none|stop|do not|no thanks|forget it',
});
const ORDINALS = new Lexicon({
  0: 'first|1|former',
  1: 'second|2|latter',
  2: 'third|3',
  3: 'fourth|4',
} as Record<string, string>);
const PADDING = anyOf('the|one|ones|i mean|i meant|it was|that|number|about');

/** The calls that an answer picks, a further question, `no`, or undefined when the text is a new command. */
export function readAnswer(
  text: string,
  question: Question,
): ToolCall[] | Question | 'no' | undefined {
  const all = trimmed(tokenize(text));
  const tokens = withoutPoliteness(all).rest;
  const verdict =
    VERDICTS.isAllOf(all) || tokens.length === 0 ? VERDICTS.at(all, 0)?.meaning : undefined;
  const { options, wantsAmount } = question;
  if (verdict === 'no') return verdict;
  const [only] = options;
  if (only && options.length === 1) {
    if (!wantsAmount) return verdict && only.calls;
    const amount = readAmount(anyOf('about|just|only').dropLeading(tokens));
    if (amount === undefined || tokens.length - amount.end > 2) return undefined;
    const { quantity, unit } = amount;
    return only.calls.map(
      (pending) =>
        ({ ...pending, arguments: { ...pending.arguments, quantity, unit } }) as ToolCall,
    );
  }
  const words = PADDING.dropTrailing(PADDING.dropLeading(tokens));
  const wanted = wordsOf(spell(words));
  const fitting = options.filter(
    ({ label }) => wanted.length > 0 && wanted.every((word) => wordsOf(label).includes(word)),
  );
  const exact = fitting.find(({ label }) => wordsOf(label).length === wanted.length);
  const chosen = ORDINALS.isAllOf(words)
    ? options[Number(ORDINALS.at(words, 0)?.meaning)]
    : (exact ?? (fitting.length === 1 ? fitting[0] : undefined));
  if (chosen === undefined) return fitting.length > 1 ? question : undefined;
  return wantsAmount
    ? { text: `How much ${chosen.label}?`, options: [chosen], wantsAmount }
    : chosen.calls;
}
