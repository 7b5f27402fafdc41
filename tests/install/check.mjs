// Installs Holdfast outside the checkout and uses it there. Name one way, pack or git, to check only that.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const NODE_PREFIX = dirname(dirname(process.execPath));
const IMPORT = /(?:^import (?:[^"\n]* from )?|\bimport\()"((?:@[\w-]+\/)?\w[\w:.-]*)/gm;

const env = { ...process.env, HOLDFAST_WEATHER_URL: 'off', DATABASE_URL: '' };
// better-sqlite3 may have to compile, and the headers beside Node spare it a download.
if (existsSync(join(NODE_PREFIX, 'include/node/node.h'))) env.npm_config_nodedir = NODE_PREFIX;

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env }).toString().trim();

const SOURCES = {
  pack(folder) {
    const printed = run(CHECKOUT, 'npm', 'pack', '--silent', '--pack-destination', folder);
    return join(folder, printed.split('\n').at(-1));
  },
  git: () => `git+${pathToFileURL(CHECKOUT).href}#${run(CHECKOUT, 'git', 'rev-parse', 'HEAD')}`,
};

/** Some chunks load only for one feature, so running the server would not show that they lack a package. */
function checkDependencies(modules) {
  const { dependencies } = JSON.parse(readFileSync(join(modules, 'holdfast/package.json')));
  const built = join(modules, 'holdfast/dist/server');
  const imported = readdirSync(built)
    .filter((file) => file.endsWith('.js'))
    .flatMap((file) => [...readFileSync(join(built, file), 'utf8').matchAll(IMPORT)])
    .map(([, name]) => name);
  assert.ok(imported.includes('express'));
  assert.deepEqual(
    imported.filter((name) => !isBuiltin(name) && !(name in dependencies)),
    [],
  );
  assert.deepEqual(
    readdirSync(modules, { recursive: true }).filter((path) =>
      /(^|node_modules\/)(onnxruntime-node|sharp|@img|vite)$/.test(path),
    ),
    [],
  );
}

function checkCommands(folder, holdfast) {
  writeFileSync(join(folder, 'pantry.csv'), 'Name,Quantity,Unit\nWater,6,gallons\n');
  const report = run(folder, holdfast, 'assess', 'pantry.csv', '--people', '2', '--json');
  assert.equal(JSON.parse(report).supplyDays.water, 3);
  const answer = run(folder, holdfast, 'ask', 'add 6 gallons of water', '--json');
  assert.equal(JSON.parse(answer).toolCalls[0].name, 'add_item');
}

async function checkServer(folder, holdfast) {
  const args = ['serve', '--port', '0', '--data', 'data'];
  const server = spawn(holdfast, args, { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  try {
    const [line] = await Promise.race([once(createInterface(server.stdout), 'line'), exited]);
    const [url] = /http\S+/.exec(line) ?? assert.fail('The server did not start.');
    const [script] = /\/assets\/[\w-]+\.js/.exec(await (await fetch(`${url}/app`)).text());
    assert.match((await fetch(url + script)).headers.get('content-type'), /javascript/);
    const signUp = await fetch(`${url}/api/auth/sign-up`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({
        email: 'owner@example.com',
        password: 'seven lanterns in the cellar',
        displayName: 'Owner',
      }),
    });
    assert.ok(signUp.ok, await signUp.text());
  } finally {
    server.kill();
  }
  assert.deepEqual(await exited, [0, null]);
}

for (const way of process.argv[2] ? [process.argv[2]] : Object.keys(SOURCES)) {
  const folder = mkdtempSync(join(tmpdir(), 'holdfast-install-'));
  try {
    const project = { private: true, allowScripts: { 'better-sqlite3': true } };
    writeFileSync(join(folder, 'package.json'), JSON.stringify(project));
    run(folder, 'npm', 'install', '--no-audit', '--no-fund', SOURCES[way](folder));
    const holdfast = join(folder, 'node_modules/.bin/holdfast');
    checkCommands(folder, holdfast);
    await checkServer(folder, holdfast);
    checkDependencies(join(folder, 'node_modules'));
    console.log(`Installed from ${way}: serve, assess and ask work.`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
