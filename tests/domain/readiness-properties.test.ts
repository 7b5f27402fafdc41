import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explain } from '@shared/readiness/explain';
import { SCENARIOS } from '@shared/scenarios/catalogue';
import { assess, home } from '@tests/support/readiness';

describe('properties', () => {
  const THINGS = [
    ['Water', 'gallons'],
    ['Bottled water', 'cases'],
    ['White rice', 'lbs'],
    ['Chili', 'cans'],
    ['Dog food', 'lbs'],
    ['Propane', 'each'],
    ['Gasoline', 'gallons'],
    ['Aspirin', 'doses'],
    ['Bleach', 'bottles'],
  ].concat(
    [
      'Camp stove',
      'Generator',
      'Propane generator',
      'Heater',
      'Power station 500 Wh',
      'Power bank',
      'AA batteries',
      'Flashlight',
      'N95 masks',
      'Formula 12 oz',
    ].map((name) => [name, 'each']),
  );
  const lot = fc
    .tuple(fc.constantFrom(...THINGS), fc.integer({ min: 1, max: 30 }))
    .map(([[name, unit], quantity]) => [name, quantity, unit]);
  const profile = fc.record({
    adults: fc.integer({ min: 1, max: 6 }),
    pets: fc.nat(2),
    infantsOnFormula: fc.nat(1),
    specialNeeds: fc.subarray(['oxygen', 'power_dependent_medical', 'dialysis']),
    prescriptions: fc.subarray([{ person: '', medicine: 'Aspirin', dosesPerDay: 2 }]),
  });
  const cases = fc.record({
    who: profile,
    items: fc.array(lot, { maxLength: 14, size: 'max' }),
    extra: lot,
    days: fc.integer({ min: 1, max: 30 }),
    scenario: fc.constantFrom(...SCENARIOS),
  });
  const always = (check) => () =>
    fc.assert(
      fc.property(
        cases,
        (given) =>
          void check(given, assess(home(given.who, given.items), given.days, given.scenario)),
      ),
      { seed: 5, numRuns: 200 },
    );

  test(
    'more stock never lowers a score',
    always(({ who, items, extra, days, scenario }, { score }) =>
      expect(assess(home(who, [...items, extra]), days, scenario).score).toBeGreaterThanOrEqual(
        score,
      ),
    ),
  );

  test(
    'more people or days never raise it',
    always(({ who, items, days, scenario }, { score }) => {
      expect(
        assess(home({ ...who, adults: who.adults + 1 }, items), days, scenario).score,
      ).toBeLessThanOrEqual(score);
      expect(assess(home(who, items), days + 1, scenario).score).toBeLessThanOrEqual(score);
    }),
  );

  test(
    'the order of items never matters',
    always(({ who, items, days, scenario }, { score, status }) =>
      expect(assess(home(who, items.toReversed()), days, scenario)).toMatchObject({
        score,
        status,
      }),
    ),
  );

  test(
    'no unit of stock is counted twice',
    always((_, result) => {
      const used = new Map();
      for (const { item, quantity } of result.requirements.flatMap(
        (requirement) => explain(result, requirement).shares,
      ))
        used.set(item, (used.get(item) ?? 0) + quantity);
      for (const [item, quantity] of used)
        expect(quantity).toBeLessThanOrEqual(item.quantity + 1e-6);
    }),
  );
});
