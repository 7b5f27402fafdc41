import { DISRUPTION_SCENARIOS, powerOutage } from './catalogue-disruption';
import { PERSONAL_SCENARIOS } from './catalogue-personal';
import { WEATHER_SCENARIOS } from './catalogue-weather';
import type { Scenario } from './scenario';

/** The built-in scenarios. The first is the default. */
export const SCENARIOS: readonly [Scenario, ...Scenario[]] = [
  powerOutage,
  ...DISRUPTION_SCENARIOS,
  ...WEATHER_SCENARIOS,
  ...PERSONAL_SCENARIOS,
];

export const builtInScenario = (id: string) => SCENARIOS.find((scenario) => scenario.id === id);
