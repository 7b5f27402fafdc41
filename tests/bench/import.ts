import { execFileSync } from 'node:child_process';
import { importItems } from '@shared/exchange/import-items';
import { scratchLedger } from '@shared/household/ledger';
import { bigCsv, workbook } from '@tests/support/files';
import { sheetOf } from '@tests/support/imports';

const SIZES = [2000, 20_000];
const RUNS = 3;
const MOST_GROWTH = 15;

const FORMATS = {
  csv: bigCsv,
  xlsx: (rows) =>
    workbook({
      Stock: bigCsv(rows)
        .trim()
        .split('\n')
        .map((line) => line.split(',')),
    }),
};

function heldBytes() {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

async function importOnce(file) {
  const before = heldBytes();
  const start = performance.now();
  const sheet = await sheetOf(file);
  const ledger = scratchLedger(Date.now());
  const { entries } = ledger.run(importItems(sheet.items));
  const ms = performance.now() - start;
  const mb = (heldBytes() - before) / 2 ** 20;
  if (Math.min(ledger.state.inventory.items.size, entries.length) < sheet.items.length)
    throw new Error('Rows were lost.');
  return { ms, mb };
}

/** Each size runs in a process of its own, warmed up, and the fastest run counts. */
async function measure(format, rows) {
  await importOnce(FORMATS[format](500));
  const file = FORMATS[format](rows);
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await importOnce(file));
  console.log(
    JSON.stringify({
      ms: Math.min(...runs.map(({ ms }) => ms)),
      mb: Math.max(...runs.map(({ mb }) => mb)),
    }),
  );
}

function compare(format) {
  const [small, large] = SIZES.map((rows) => {
    const args = [...process.execArgv, '--expose-gc', process.argv[1], format, String(rows)];
    const figures = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
    console.log(
      `Import ${rows} rows of ${format}: ${figures.ms.toFixed(0)} ms, ${figures.mb.toFixed(1)} MB held`,
    );
    return figures;
  });
  const [time, memory] = [large.ms / small.ms, large.mb / small.mb];
  console.log(
    `Ten times the rows: ${time.toFixed(1)} times the time, ${memory.toFixed(1)} times the memory (limit ${MOST_GROWTH})`,
  );
  if (Math.max(time, memory) > MOST_GROWTH) process.exitCode = 1;
}

const [format, rows] = process.argv.slice(2);
if (format) await measure(format, Number(rows));
else Object.keys(FORMATS).forEach(compare);
