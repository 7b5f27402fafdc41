import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import * as Y from 'yjs';
import { isRelayable } from '@shared/log/entry';
import { LogGate } from '@server/relay/log-gate';
import { updateMessage } from '@server/relay/messages';
import { ServerProcess } from '@tests/support/cli';
import { signUp } from '@tests/support/http';
import { testServer } from '@tests/support/server';
import { connect, entry, rawSocket, storedLog } from '@tests/support/sockets';

const SEED = 12;

const bulky = (id) => JSON.stringify({ id, padding: 'x'.repeat(60_000) });

/** SQLite gives its real "disk is full" error at a page limit. PostgreSQL is made to raise its own. */
async function fillDisk({ context: { db }, env }) {
  const [fill, free] = env.DATABASE_URL
    ? [
        `create function no_space() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
         create trigger no_space before insert on updates execute function no_space()`,
        'drop trigger no_space on updates',
      ]
    : ['pragma max_page_count = 1', 'pragma max_page_count = 1000000'];
  await sql.raw(fill).execute(db);
  return () => sql.raw(free).execute(db);
}

test('with its disk full the server acknowledges and relays nothing, and recovers by itself', async () => {
  const server = await testServer({ HOLDFAST_LOG_LEVEL: 'silent' });
  const owner = await signUp(server.url);
  const [writer, reader] = [connect(owner, { receipts: true }), connect(owner)];
  await Promise.all([writer.synced, reader.synced]);
  const freeSpace = await fillDisk(server);
  const dropped = new Promise((resolve) => writer.provider.once('connection-close', resolve));
  writer.log.push([bulky('first')]);
  writer.log.push([entry('second')]);
  await dropped;
  expect([writer.committed, reader.log.length]).toEqual([0, 0]);
  await freeSpace();
  await expect.poll(() => [writer.committed, reader.log.length]).toEqual([2, 2]);
});

test('a peer that stops reading is dropped, and the others carry on', async () => {
  const owner = await signUp((await testServer()).url);
  const stuck = await rawSocket(owner);
  stuck.socket.pause();
  const [writer, reader] = [connect(owner, { receipts: true }), connect(owner)];
  await Promise.all([writer.synced, reader.synced]);
  for (let count = 20; count <= 400; count += 20) {
    while (writer.log.length < count) writer.log.push([bulky(`n${writer.log.length}`)]);
    await expect.poll(() => reader.log.length).toBe(count);
  }
  stuck.socket.resume();
  expect(await stuck.closed).toBe(1006);
  expect(stuck.messages.length).toBeLessThan(400);
});

test(
  'a shutdown commits first, and 1,000 phones come back at once with their offline edits',
  { timeout: 180_000 },
  async () => {
    const server = await new ServerProcess().start();
    onTestFinished(() => server.stop());
    const homes = [];
    while (homes.length < 40) {
      const owner = await signUp(server.url);
      homes.push(Array.from({ length: 25 }, () => connect(owner, { receipts: true })));
    }
    const phones = homes.flat();
    await Promise.all(phones.map(({ synced }) => synced));
    await server.stop();
    expect(server.child.exitCode).toBe(0);
    for (const { provider, log, doc } of phones) {
      provider.disconnect();
      provider.awareness.setLocalState(null);
      log.push([entry(`from ${doc.clientID}`)]);
    }
    await server.start();
    for (const { provider } of phones) provider.connect();
    await expect
      .poll(
        () => phones.filter(({ log, committed }) => log.length === 25 && committed === 1).length,
        { timeout: 120_000 },
      )
      .toBe(1000);
  },
);

/** Three clients' entries that depend on each other. */
function honestUpdate() {
  const doc = new Y.Doc();
  for (const client of [1, 2, 3, 1]) {
    doc.clientID = client;
    doc
      .getArray('log')
      .insert(client % 2 && doc.getArray('log').length, [entry(`c${client}`), entry('x')]);
  }
  return Y.encodeStateAsUpdate(doc);
}

const damaged = (bytes) =>
  fc
    .array(fc.tuple(fc.nat(bytes.length - 1), fc.oneof(fc.nat(8), fc.nat(255))), {
      minLength: 1,
      maxLength: 3,
    })
    .map((changes) => {
      const copy = Uint8Array.from(bytes);
      for (const [at, value] of changes) copy[at] = value;
      return copy;
    });

test(`whatever damaged update the gate accepts, a phone can apply whole (seed ${SEED})`, () => {
  let accepted = 0;
  const admit = (update) => {
    try {
      return new LogGate().admit(update).body;
    } catch {
      return null;
    }
  };
  const property = fc.property(damaged(honestUpdate()), (update) => {
    const body = admit(update);
    if (!body) return;
    accepted++;
    const doc = new Y.Doc();
    Y.applyUpdate(doc, body);
    expect(doc.store.pendingStructs).toBeNull();
    expect([...doc.share.keys()]).toEqual(['log']);
    expect(doc.getArray('log').toArray().every(isRelayable)).toBe(true);
  });
  fc.assert(property, { seed: SEED, numRuns: 20_000 });
  expect(accepted).toBeGreaterThan(100);
});

test(`no bytes on a socket bring the server down (seed ${SEED})`, async () => {
  const { url } = await testServer();
  const [noisy, honest] = [await signUp(url), await signUp(url)];
  const header = fc.constantFrom([], [0, 0], [0, 1], [0, 2], [1]);
  const noise = fc
    .tuple(header, fc.uint8Array({ maxLength: 12 }))
    .map(([start, rest]) => Uint8Array.of(...start, rest.length, ...rest));
  const messages = fc.sample(fc.oneof(noise, damaged(updateMessage(honestUpdate()))), {
    seed: SEED,
    numRuns: 300,
  });
  for (const [index, message] of messages.entries()) {
    const { socket, closed } = await rawSocket(noisy, {
      room: Object.values(noisy.me.household.rooms)[index % 2],
    });
    socket.send(message);
    socket.close(1000);
    expect([1000, 4422]).toContain(await closed);
  }
  const phone = connect(honest, { receipts: true });
  phone.log.push([entry('fine')]);
  await expect.poll(() => phone.committed).toBe(1);
  expect((await storedLog(noisy)).every(isRelayable)).toBe(true);
});
