import { describe, expect, test } from 'vitest';
import * as Y from 'yjs';
import { step2, updateMessage } from '@server/relay/messages';
import { Client, signIn, signUp } from '@tests/support/http';
import { testServer } from '@tests/support/server';
import { connect, entry, rawSocket, storedLog } from '@tests/support/sockets';

async function household() {
  const server = await testServer();
  const owner = await signUp(server.url);
  const phone = connect(owner, { receipts: true });
  phone.log.push([entry('a'), entry('b')]);
  await expect.poll(() => phone.committed).toBe(2);
  return { server, owner, phone };
}

/** The update that `change` makes to a copy of `doc`. */
function updateFrom(doc, change) {
  const copy = new Y.Doc();
  Y.applyUpdate(copy, Y.encodeStateAsUpdate(doc));
  change(copy);
  return Y.encodeStateAsUpdate(copy, Y.encodeStateVector(doc));
}

async function expectHonestPhonesCarryOn({ owner, phone }) {
  phone.log.push([entry('c')]);
  await expect.poll(() => phone.committed).toBe(3);
  expect(await storedLog(owner)).toEqual([entry('a'), entry('b'), entry('c')]);
}

test('a stock client shares edits and presence with another', async () => {
  const { owner, phone } = await household();
  const other = connect(owner);
  other.provider.awareness.setLocalState({ name: 'Kim' });
  other.log.push([entry('c')]);
  await expect.poll(() => [phone.log.length, other.log.length]).toEqual([3, 3]);
  await expect
    .poll(() => phone.provider.awareness.getStates().get(other.doc.clientID))
    .toEqual({ name: 'Kim' });
  other.provider.ws.terminate();
  other.provider.shouldConnect = false;
  await expect.poll(() => phone.provider.awareness.getStates().has(other.doc.clientID)).toBe(false);
});

test('pages merge concurrent typing and deleting', async () => {
  const { owner } = await household();
  const [a, b] = [0, 1].map(() => connect(owner, { room: owner.me.household.rooms.pages }));
  a.doc.getText('plan').insert(0, 'Meet at the old oak');
  await expect.poll(() => b.doc.getText('plan').length).toBe(19);
  a.doc.getText('plan').delete(12, 4);
  b.doc.getText('plan').insert(19, ' tree');
  const late = connect(owner, { room: owner.me.household.rooms.pages });
  await expect
    .poll(() => [a, b, late].map(({ doc }) => doc.getText('plan').toJSON()))
    .toEqual(Array(3).fill('Meet at the oak tree'));
});

describe('the relay refuses', () => {
  test('a stranger, another household and another site, and shows them nothing', async () => {
    const given = await household();
    const room = given.owner.me.household.rooms.log;
    const attempts = [
      await rawSocket(new Client(given.server.url), { room, headers: { cookie: 'other=100%' } }),
      await rawSocket(await signUp(given.server.url), { room }),
      await rawSocket(given.owner, { headers: { origin: 'https://elsewhere.example' } }),
    ];
    expect(await Promise.all(attempts.map(({ closed }) => closed))).toEqual([4401, 4403, 4403]);
    expect(attempts.flatMap(({ messages }) => messages)).toEqual([]);
    await expectHonestPhonesCarryOn(given);
  });

  test.each([
    ['a delete', (doc) => doc.getArray('log').delete(0, 2)],
    ['an entry with no id', (doc) => doc.getArray('log').push(['{}'])],
    ['an entry that is not a string', (doc) => doc.getArray('log').push([{ id: 'x' }])],
    ['an entry over 64 KB', (doc) => doc.getArray('log').push([entry('x'.repeat(65_536))])],
    ['another array', (doc) => doc.getArray('other').push([entry('x')])],
    ['a map under the same name', (doc) => doc.getMap('log').set('key', entry('x'))],
  ])('%s', async (_, change) => {
    const given = await household();
    const { socket, closed } = await rawSocket(given.owner);
    socket.send(updateMessage(updateFrom(given.phone.doc, change)));
    expect(await closed).toBe(4422);
    await expectHonestPhonesCarryOn(given);
  });

  test('to rewrite entries under a clock that it already holds', async () => {
    const given = await household();
    const forged = new Y.Doc();
    forged.clientID = given.phone.doc.clientID;
    forged.getArray('log').push([entry('forged'), entry('too')]);
    const { socket, closed } = await rawSocket(given.owner);
    socket.send(updateMessage(Y.encodeStateAsUpdate(forged)));
    socket.close();
    await closed;
    await expectHonestPhonesCarryOn(given);
  });

  test('a gap, first by asking for what is missing', async () => {
    const given = await household();
    const doc = new Y.Doc();
    doc.getArray('log').push([entry('lost')]);
    const orphan = updateFrom(doc, (copy) => copy.getArray('log').push([entry('orphan')]));
    const { socket, messages, closed } = await rawSocket(given.owner);
    socket.send(updateMessage(orphan));
    await expect
      .poll(() => messages.filter(([type, step]) => type === 0 && step === 0).length)
      .toBe(2);
    socket.send(step2(orphan));
    expect(await closed).toBe(4422);
    await expectHonestPhonesCarryOn(given);
  });
});

test('signing out closes that sign-in’s sockets and no other', async () => {
  const given = await household();
  const second = await signIn(given.server.url, given.owner.email);
  const leaving = connect(second);
  await leaving.synced;
  await second.post('/api/auth/sign-out');
  expect(await leaving.closed).toBe(4401);
  await expectHonestPhonesCarryOn(given);
});

test('a room is compacted once everyone has left, and loses nothing', async () => {
  const { server, owner, phone } = await household();
  while (phone.log.length < 70) {
    phone.log.push([entry(`n${phone.log.length}`)]);
    await expect.poll(() => phone.committed).toBe(phone.log.length);
  }
  phone.provider.disconnect();
  await expect
    .poll(async () => (await server.context.updates.outline(owner.me.household.rooms.log)).length)
    .toBe(1);
  expect(await storedLog(owner)).toEqual(phone.log.toArray());
});
