import { chromium } from '@playwright/test';
import { buildSync } from 'esbuild';
import { WebSocket } from 'ws';
import * as Y from 'yjs';
import { updateMessage } from '@server/relay/messages';
import { CHROMIUM_FLAGS, findChromium } from '../../.ci/chromium.mjs';
import { ServerProcess } from '@tests/support/cli';
import { signUp } from '@tests/support/http';
import { scriptsOf } from '@tests/support/scripts';
import { median, rounded, ROUNDS } from './figures';
import { historyOf } from './households';

const ENTRIES_PER_VISIT = 100;

const BARE_LOAD = buildSync({
  stdin: {
    resolveDir: process.cwd(),
    contents: `
      import * as Y from 'yjs';
      import { IndexeddbPersistence } from 'y-indexeddb';
      const doc = new Y.Doc();
      new IndexeddbPersistence(location.hash.slice(1), doc).whenSynced.then(() => {
        window.events = doc.getArray('log').toArray().map((entry) => JSON.parse(entry));
        window.readyAt = performance.now();
      });`,
  },
  bundle: true,
  minify: true,
  write: false,
}).outputFiles[0].text;

const NOTE_WHEN_USABLE = `new MutationObserver(() => {
  if (document.querySelector('main')?.textContent.includes('runs out first')) requestAnimationFrame(() => (window.readyAt ??= performance.now()));
}).observe(document, { childList: true, subtree: true })`;

const TAP = `new Promise((resolve) => {
  const start = performance.now();
  document.querySelector('button[aria-label^="Use one"]:enabled').click();
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
})`;

const server = await new ServerProcess().start();
const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });

async function phoneWith(items, events, options = {}) {
  const owner = await signUp(server.url);
  const [doc, entries] = [new Y.Doc(), historyOf(items, events)];
  while (entries.length > 0) {
    doc.clientID++;
    doc.getArray('log').push(entries.splice(0, ENTRIES_PER_VISIT));
  }
  const room = owner.me.household.rooms.log;
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/sync/${room}`, {
    headers: { cookie: owner.cookie },
  });
  socket.on('open', () =>
    socket.send(updateMessage(Y.encodeStateAsUpdate(doc)), () => socket.close()),
  );

  const context = await browser.newContext({
    baseURL: server.url,
    viewport: { width: 390, height: 844 },
    ...options,
  });
  const [name, value] = owner.cookie.split('=');
  await context.addCookies([{ name, value, url: server.url }]);
  const page = await context.newPage();
  await page.goto('/app');
  await page.getByRole('button', { name: '4 people' }).waitFor({ timeout: 120_000 });
  if (!options.serviceWorkers) await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
  return { context, room };
}

async function startMs(context, path) {
  const page = await context.newPage();
  await page.addInitScript(NOTE_WHEN_USABLE);
  await page.goto(path);
  const readyAt = await (
    await page.waitForFunction(() => window.readyAt, null, { polling: 200 })
  ).jsonValue();
  await page.close();
  return readyAt;
}

async function tapMs({ context }) {
  const page = await context.newPage();
  await page.goto('/app/inventory');
  await page
    .getByRole('button', { name: /^Use one/ })
    .first()
    .waitFor();
  const taps = [];
  while (taps.length < 15) {
    await page.waitForTimeout(300);
    taps.push(await page.evaluate(TAP));
  }
  await page.close();
  return median(taps);
}

const [tiny, small, large] = [
  await phoneWith(50, 100),
  await phoneWith(500, 10_000),
  await phoneWith(5000, 100_000),
];
const firstVisit = await phoneWith(50, 100, { serviceWorkers: 'block' });
const { gzippedBytes } = await scriptsOf(await firstVisit.context.newPage(), '/app');
await server.stop();
// Under /api, which the service worker leaves alone.
await large.context.route('**/api/bare', (route) =>
  route.fulfill({ contentType: 'text/html', body: `<script>${BARE_LOAD}</script>` }),
);

const MEASURES = {
  'cold start, 10,000 events (ms)': () => startMs(small.context, '/app'),
  'cold start, 100,000 events (ms)': () => startMs(large.context, '/app'),
  'bare load and parse, 100,000 events (ms)': () =>
    startMs(large.context, `/api/bare#holdfast.${large.room}`),
  'tap to paint, 50 items (ms)': () => tapMs(tiny),
  'tap to paint, 5,000 items (ms)': () => tapMs(large),
};
const results = Object.fromEntries(Object.keys(MEASURES).map((name) => [name, []]));
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, measure] of Object.entries(MEASURES)) results[name].push(await measure());
}
const medians = Object.entries(results).map(([name, values]) => [name, rounded(median(values))]);
console.table({
  ...Object.fromEntries(medians),
  'first dashboard (KB gzipped)': rounded(gzippedBytes / 1000),
});
await browser.close();
