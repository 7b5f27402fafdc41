import { InvalidArgumentError, Option, type Command } from 'commander';
import { alertsOf } from '@shared/alerts/alerts';
import type { CalendarDate } from '@shared/calendar';
import type { Household } from '@shared/household/state';
import { stateAfterOutage, type OutageReport } from '@shared/incidents/outage-report';
import { placeOf } from '@shared/inventory/locations';
import { assessReadiness, type Readiness, type Requirement } from '@shared/readiness/assess';
import { headlineOf, shortfallOf } from '@shared/readiness/wording';
import { SUPPLIES, SUPPLY_IDS } from '@shared/readiness/daily-needs';
import { supplyDays } from '@shared/readiness/supply-days';
import { builtInScenario, SCENARIOS } from '@shared/scenarios/catalogue';
import { DEFAULT_DAYS, MOST_DAYS } from '@shared/scenarios/planning';
import { isRestock } from '@shared/tasks/restock';
import { openTasks } from '@shared/tasks/task-list';
import { counted } from '@shared/text';
import { loadHousehold } from './household-file';
import { todayOf, withHouseholdFlags, type HouseholdFlags } from './household-flags';
import { wholeNumber } from './options';
import { printable } from './printable';

interface Flags extends HouseholdFlags {
  scenario: string;
  days: number;
  outage?: number;
  json?: boolean;
}

const MOST_OUTAGE_HOURS = 8760;

function hours(text: string) {
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) <= MOST_OUTAGE_HOURS) return Number(text);
  throw new InvalidArgumentError(`Use a number of hours from 0 to ${MOST_OUTAGE_HOURS}.`);
}

const PUBLIC_FIELDS =
  'item category priority requiredQuantity unit availableQuantity coverage weight gap'.split(' ');

const publicFields = (requirement: Requirement) =>
  Object.fromEntries(
    Object.entries(requirement).filter(([field]) => PUBLIC_FIELDS.includes(field)),
  );

function reportOn(household: Household, today: CalendarDate) {
  const { inventory } = household;
  const supplies = supplyDays(household, today);
  return {
    items: [...inventory.items.values()].map((item) => {
      const { name, category, quantity, unit, expiresOn } = item;
      return {
        name,
        category,
        quantity,
        unit,
        location: placeOf(inventory, item)?.path ?? null,
        expiresOn,
      };
    }),
    supplyDays: {
      water: supplies.water.days,
      food: supplies.food.days,
      power: supplies.power.days,
    },
    notCounted: SUPPLY_IDS.flatMap((id) => supplies[id].notCounted).map(({ item, reason }) => ({
      name: item.name,
      reason,
    })),
    alerts: alertsOf(inventory, today).map(({ type, severity, item, message }) => ({
      type,
      severity,
      item,
      message,
    })),
    tasks: openTasks(household, today)
      .filter(isRestock)
      .map(({ title, priority, dueDate }) => ({ title, priority, dueDate })),
  };
}

const section = (title: string, lines: string[]) =>
  lines.length > 0 ? ['', `${title}:`, ...lines.map((line) => `  ${line}`)] : [];

const inWords = (
  report: ReturnType<typeof reportOn>,
  readiness: Readiness,
  outage?: OutageReport,
) => [
  counted(report.items.length, 'item'),
  ...SUPPLY_IDS.map(
    (id) =>
      `${SUPPLIES[id].label}: ${report.supplyDays[id].toFixed(1)} days (target ${SUPPLIES[id].targetDays})`,
  ),
  '',
  `${readiness.scenarioTitle}, ${counted(readiness.duration, 'day')}: ${headlineOf(readiness)}`,
  ...section(
    'Top gaps',
    readiness.topGaps.map((gap) => `${gap.item}: ${shortfallOf(gap)}`),
  ),
  ...(outage
    ? section(`After ${counted(outage.hours, 'hour')} without power`, [
        `${SUPPLIES[outage.runsOutFirst.supply].label} runs out first, in ${counted(outage.runsOutFirst.days, 'day')}`,
        ...outage.discard.map((name) => `Throw away: ${name}`),
      ])
    : []),
  ...section(
    'Not counted',
    report.notCounted.map(({ name, reason }) => `${name}: ${reason}`),
  ),
  ...section(
    'Alerts',
    report.alerts.map(({ severity, message }) => `${message} (${severity})`),
  ),
  ...section(
    'Tasks',
    report.tasks.map(({ title, priority, dueDate }) => `${title} (${priority}, due ${dueDate})`),
  ),
];

async function assess(file: string, flags: Flags) {
  const { ledger, problems } = await loadHousehold(file, flags);
  for (const { row, message } of problems) console.error(printable(`Row ${row}: ${message}`));
  const today = todayOf(flags);
  const report = reportOn(ledger.state, today);
  const result = assessReadiness(
    ledger.state,
    builtInScenario(flags.scenario) ?? SCENARIOS[0],
    flags.days,
    today,
  );
  const outage =
    flags.outage === undefined ? undefined : stateAfterOutage(ledger.state, flags.outage, today);
  const { score, status, duration, scenarioTitle, requirements, topGaps } = result;
  const readiness = {
    score,
    status,
    duration,
    scenarioTitle,
    requirements: requirements.map(publicFields),
    topGaps: topGaps.map(publicFields),
  };
  const { items, ...rest } = report;
  console.log(
    flags.json
      ? JSON.stringify({ items, problems, ...rest, readiness, outage }, null, 2)
      : inWords(report, result, outage).map(printable).join('\n'),
  );
}

export const assessCommand = (program: Command) =>
  withHouseholdFlags(program.command('assess'))
    .description('report how long the supplies in a file would last; needs no server')
    .argument('<file>', 'a spreadsheet or a backup')
    .addOption(
      new Option('--scenario <id>', 'what to be ready for')
        .choices(SCENARIOS.map(({ id }) => id))
        .default(SCENARIOS[0].id),
    )
    .option('--days <n>', 'how long it lasts', wholeNumber(1, MOST_DAYS), DEFAULT_DAYS)
    .option('--outage <hours>', 'also report the state this long after the power failed', hours)
    .option('--json', 'print the report as JSON')
    .action(assess);
