import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { temporaryFolder } from './folders';
import { freePort } from './loopback';

const DEBIAN = '/usr/lib/postgresql';

/** PostgreSQL refuses to run as root. */
const RUN_AS = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : {};

const pathOf = (program) =>
  existsSync(DEBIAN) ? join(DEBIAN, readdirSync(DEBIAN).at(-1), 'bin', program) : program;

/** A real server of its own, in a temporary folder and on loopback. */
export async function startPostgres() {
  const [folder, port] = [temporaryFolder(), await freePort()];
  if (RUN_AS.uid) chownSync(folder, RUN_AS.uid, RUN_AS.gid);
  const run = (program, ...args) =>
    execFileSync(pathOf(program), ['-D', folder, ...args], {
      ...RUN_AS,
      cwd: folder,
      stdio: 'ignore',
    });
  run('initdb', '--username=holdfast', '--auth=trust', '--encoding=UTF8', '--no-sync');
  const start = () =>
    run('pg_ctl', 'start', '--wait', '-o', `-p ${port} -k ${folder} -h 127.0.0.1 -N 200`);
  const crash = () => run('pg_ctl', 'stop', '--mode=immediate');
  start();
  return {
    url: `postgres://holdfast@127.0.0.1:${port}/postgres`,
    start,
    crash,
    close() {
      crash();
      rmSync(folder, { recursive: true });
    },
  };
}

export async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

/** Settings for an empty database: none for SQLite, or a new one on the server that `npm run test:postgres` started. */
export async function emptyDatabase() {
  const url = process.env.TEST_POSTGRES_URL;
  if (url === undefined) return {};
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await query(url, `create database ${name}`);
  return { DATABASE_URL: url.replace(/\w+$/, name) };
}

/** Vitest's global set-up. */
export async function setup() {
  const postgres = await startPostgres();
  process.env.TEST_POSTGRES_URL = postgres.url;
  return () => postgres.close();
}
