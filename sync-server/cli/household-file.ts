import { readFile, stat } from 'node:fs/promises';
import { importItems } from '@shared/exchange/import-items';
import { InputError } from '@shared/exchange/input-error';
import { readSheet, type Problem } from '@shared/exchange/sheet';
import { scratchLedger, type Ledger } from '@shared/household/ledger';
import { LIMITS, megabytes } from '@shared/limits';
import { applyHouseholdFlags, runOrFail, todayOf, type HouseholdFlags } from './household-flags';

/** The household that a file and the flags describe. With no file, its inventory is empty. */
export async function loadHousehold(
  path: string | undefined,
  flags: HouseholdFlags,
): Promise<{ ledger: Ledger; problems: Problem[] }> {
  const ledger = scratchLedger(new Date(`${todayOf(flags)}T12:00`).getTime());
  applyHouseholdFlags(ledger, flags);
  if (path === undefined) return { ledger, problems: [] };
  if ((await stat(path)).size > LIMITS.spreadsheetBytes) {
    throw new InputError(`A spreadsheet can be up to ${megabytes(LIMITS.spreadsheetBytes)}.`);
  }
  const sheet = readSheet(await readFile(path, 'utf8'), flags.dateOrder);
  if (sheet.needsDateOrder) {
    throw new InputError(
      'The dates could be month first or day first; say which with --date-order mdy or dmy.',
    );
  }
  runOrFail(ledger, importItems(sheet.items));
  return { ledger, problems: sheet.problems };
}
