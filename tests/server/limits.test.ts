import { truncateSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import * as Y from 'yjs';
import { updateMessage } from '@server/relay/messages';
import { holdfast, ServerProcess } from '@tests/support/cli';
import { temporaryFolder } from '@tests/support/folders';
import { signUp } from '@tests/support/http';
import { serveOnLoopback } from '@tests/support/loopback';
import { Phone } from '@tests/support/phones';
import { connect, rawSocket } from '@tests/support/sockets';

const MB = 2 ** 20;

/** Smaller than several of the inputs, so a refusal that reads everything first would crash. */
const CAPPED = { NODE_OPTIONS: '--max-old-space-size=160' };

const bulky = (id) => JSON.stringify({ id, padding: 'x'.repeat(60_000) });

function fileOf(name, content, size) {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, content);
  if (size) truncateSync(path, size);
  return path;
}

test.each([
  ['20 MB', () => fileOf('big.csv', 'Name\n'.padEnd(21 * MB, 'Rice\n'))],
  ['50,000 rows', () => fileOf('long.csv', 'Name\n'.padEnd(15 * MB, 'Rice\n'))],
  [
    '100 MB',
    () =>
      fileOf(
        'packed.xlsx',
        zipSync(
          {
            'xl/workbook.xml': new Uint8Array(1),
            'xl/worksheets/sheet1.xml': new Uint8Array(101 * MB),
          },
          { level: 1 },
        ),
      ),
  ],
  ['512 MB', () => fileOf('backup.json', '{"log":[', 513 * MB)],
])('a file past %s is refused by name', async (limit, file) => {
  expect(await holdfast(['assess', file()], { env: CAPPED })).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(limit),
  });
});

test('a name, a note, a quantity, nesting and a command are each refused past their limit', async () => {
  const rows = [
    `${'n'.repeat(201)},1,,`,
    `Rice,1,,${'n'.repeat(20_001)}`,
    'Rice,10000001,,',
    `Rice,1,${'a/'.repeat(8)}b,`,
    `${'n'.repeat(200)},10000000,${'a/'.repeat(7)}b,`,
  ];
  const { stdout } = await holdfast(
    ['assess', fileOf('rows.csv', ['Name,Quantity,Location,Notes', ...rows].join('\n')), '--json'],
    { env: CAPPED },
  );
  const { items, problems } = JSON.parse(stdout);
  expect(items).toHaveLength(1);
  expect(
    problems.map(({ message }) => /200 char|20,000|10,000,000|8 levels/.exec(message)?.[0]),
  ).toEqual(['200 char', '20,000', '10,000,000', '8 levels']);
  expect((await holdfast(['ask', 'a'.repeat(2001)], { env: CAPPED })).stdout).toContain(
    '2,000 characters',
  );
});

test('a phone refuses an event past 64 KB, and any new command past 56 MB', () => {
  const phone = new Phone();
  expect(() => phone.add('Rice', 1, 'lbs', { notes: '\u0001'.repeat(20_000) })).toThrow('64 KB');
  phone.receive(Array.from({ length: 980 }, (_, index) => bulky(`n${index}`)));
  expect(() => phone.add('Rice')).toThrow('56 MB');
  expect(phone.items).toEqual([]);
});

test(
  'the server refuses each oversized request, and a log past 64 MB',
  { timeout: 180_000 },
  async () => {
    const speech = await serveOnLoopback((_, res) => res.end('{}'));
    onTestFinished(speech.close);
    const server = await new ServerProcess({ ...CAPPED, HOLDFAST_SPEECH_URL: speech.url }).start();
    onTestFinished(() => server.stop());
    const owner = await signUp(server.url);
    await holdfast(['admin', 'grant', owner.email], { env: server.env });
    const announce = (method, path, bytes) =>
      new Promise((resolve, reject) => {
        const headers = {
          cookie: owner.cookie,
          'content-length': bytes,
          'content-type': 'application/octet-stream',
        };
        const upload = request(server.url + path, { method, headers }, ({ statusCode }) =>
          resolve(upload.destroy() && statusCode),
        );
        upload.on('error', reject).write('x');
      });
    expect([
      (await owner.post('/api/auth/sign-in', { email: 'x'.repeat(103_000) })).status,
      (await owner.post('/api/assistant/transcribe-audio', { audio: 'A'.repeat(3 * MB) })).status,
      await announce(
        'PUT',
        `/api/attachments/${owner.me.household.id}/1/${'a'.repeat(64)}`,
        25 * MB + 1,
      ),
      await announce(
        'POST',
        '/api/library?title=Film&category=video&filename=film.mp4',
        4096 * MB + 1,
      ),
    ]).toEqual([413, 413, 413, 413]);

    const flood = await rawSocket(owner);
    flood.socket.on('error', () => flood.socket.terminate()).send(new Uint8Array(80 * MB + 1));
    expect([1009, 1006]).toContain(await flood.closed);

    const doc = new Y.Doc();
    doc.getArray('log').push(Array.from({ length: 1100 }, (_, index) => bulky(`n${index}`)));
    const whole = await rawSocket(owner);
    whole.socket.send(updateMessage(Y.encodeStateAsUpdate(doc)));
    const phone = connect(owner);
    await expect.poll(() => phone.log.length, { timeout: 60_000 }).toBe(1100);
    phone.log.push(Array.from({ length: 30 }, (_, index) => bulky(`more${index}`)));
    expect(await phone.closed).toBe(4413);
    expect((await owner.get('/healthz')).status).toBe(200);
  },
);
