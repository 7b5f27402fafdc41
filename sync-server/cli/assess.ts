import type { Command } from 'commander';
import { alertsOf } from '@shared/alerts/alerts';
import type { CalendarDate } from '@shared/calendar';
import type { Household } from '@shared/household/state';
import { placeOf } from '@shared/inventory/locations';
import { SUPPLIES, SUPPLY_IDS } from '@shared/readiness/daily-needs';
import { supplyDays } from '@shared/readiness/supply-days';
import { isRestock } from '@shared/tasks/restock';
import { openTasks } from '@shared/tasks/task-list';
import { counted } from '@shared/text';
import { loadHousehold } from './household-file';
import { todayOf, withHouseholdFlags, type HouseholdFlags } from './household-flags';

interface Flags extends HouseholdFlags {
  json?: boolean;
}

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

const inWords = (report: ReturnType<typeof reportOn>) => [
  counted(report.items.length, 'item'),
  ...SUPPLY_IDS.map(
    (id) =>
      `${SUPPLIES[id].label}: ${report.supplyDays[id].toFixed(1)} days (target ${SUPPLIES[id].targetDays})`,
  ),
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

/** A name from a file must not steer the terminal. */
const printable = (line: string) => line.replace(/\p{Cc}/gu, ' ');

async function assess(file: string, flags: Flags) {
  const { ledger, problems } = await loadHousehold(file, flags);
  for (const { row, message } of problems) console.error(printable(`Row ${row}: ${message}`));
  const report = reportOn(ledger.state, todayOf(flags));
  const { items, ...rest } = report;
  console.log(
    flags.json
      ? JSON.stringify({ items, problems, ...rest }, null, 2)
      : inWords(report).map(printable).join('\n'),
  );
}

export const assessCommand = (program: Command) =>
  withHouseholdFlags(program.command('assess'))
    .description('report how long the supplies in a file would last; needs no server')
    .argument('<file>', 'a spreadsheet or a backup')
    .option('--json', 'print the report as JSON')
    .action(assess);
