import { randomBytes } from 'node:crypto';
import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { holdfast, ServerProcess } from '@tests/support/cli';
import { temporaryFolder } from '@tests/support/folders';
import { PASSWORD } from '@tests/support/http';
import { CHROMIUM_FLAGS, findChromium } from '../../.ci/chromium.mjs';

const MB = 2 ** 20;
const FILE_MB = Number(process.argv[2] ?? 1024);
const MOST_EXTRA_MB = 100;
const EMAIL = 'admin@example.com';
const PATIENCE = { timeout: 20 * 60_000 };

/** Linux only. */
const residentMb = (pid) =>
  Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

/** How far each process grows above where it started while `work` runs. */
async function measure(name, pids, work) {
  const watched = Object.entries(pids).map(([label, pid]) => ({
    label,
    pid,
    start: residentMb(pid),
    peak: 0,
  }));
  const timer = setInterval(
    () => watched.forEach((one) => (one.peak = Math.max(one.peak, residentMb(one.pid)))),
    25,
  );
  const start = performance.now();
  await work().finally(() => clearInterval(timer));
  const extras = watched.map(({ label, start: before, peak }) => [
    label,
    Math.max(peak - before, 0),
  ]);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(
    `${name} ${FILE_MB} MB: ${seconds} s; extra memory: ${extras.map(([label, mb]) => `${label} ${mb.toFixed(0)} MB`).join(', ')}`,
  );
  if (extras.some(([, mb]) => mb >= MOST_EXTRA_MB)) process.exitCode = 1;
}

/** The page's process is the largest renderer; the others are spares. */
async function browserPids(context) {
  const { processInfo } = await (
    await context.browser().newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  return {
    page: renderers.sort((a, b) => residentMb(b) - residentMb(a))[0],
    browser: processInfo.find(({ type }) => type === 'browser').id,
  };
}

const folder = temporaryFolder();
const path = join(folder, 'Film.bin');
for (let written = 0; written < FILE_MB; written++) appendFileSync(path, randomBytes(MB));
const server = await new ServerProcess({ HOLDFAST_DATA: join(folder, 'data') }).start();
// A profile on disk, since a private window keeps its storage in memory.
const context = await chromium.launchPersistentContext(join(folder, 'profile'), {
  executablePath: findChromium(),
  args: CHROMIUM_FLAGS,
  baseURL: server.url,
});
try {
  const page = await context.newPage();
  await page.request.post('/api/auth/sign-up', {
    data: { email: EMAIL, password: PASSWORD, displayName: 'Admin' },
  });
  await holdfast(['admin', 'grant', EMAIL], { env: server.env });
  await page.goto('/app/offline-pack?category=document');
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await page.getByRole('button', { name: 'Add a file' }).click();
  await page.locator('input[type=file]').setInputFiles(path);
  const pids = { server: server.child.pid, ...(await browserPids(context)) };
  const card = page.getByRole('listitem', { name: 'Film' });

  await measure('Upload', pids, async () => {
    await page.getByRole('button', { name: 'Upload' }).click();
    await card.waitFor(PATIENCE);
  });
  rmSync(path);
  await measure('Download and verify', pids, async () => {
    await page.getByRole('button', { name: 'Download Film' }).click();
    await card
      .getByText('Downloaded', { exact: true })
      .or(card.getByRole('alert'))
      .waitFor(PATIENCE);
    const [problem] = await card.getByRole('alert').allTextContents();
    if (problem) throw new Error(problem);
  });
} finally {
  await context.close();
  await server.stop();
  rmSync(folder, { recursive: true, force: true });
}
