import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { holdfast, ServerProcess } from '@tests/support/cli';
import { temporaryFolder } from '@tests/support/folders';
import { signUp } from '@tests/support/http';
import { connect, entry, storedLog } from '@tests/support/sockets';

async function started() {
  const server = await new ServerProcess().start();
  onTestFinished(() => server.stop());
  return server;
}

test('kill -9 under load loses nothing that was acknowledged or seen by another phone', async () => {
  const server = await started();
  const homes = [];
  for (let index = 0; index < 5; index++) {
    const owner = await signUp(server.url);
    homes.push({ owner, writer: connect(owner, { receipts: true }), reader: connect(owner) });
  }
  const load = setInterval(
    () => homes.forEach(({ writer }) => writer.log.push([entry(`n${writer.log.length}`)])),
    0,
  );
  onTestFinished(() => clearInterval(load));
  await expect
    .poll(() => Math.min(...homes.map(({ writer }) => writer.committed)))
    .toBeGreaterThan(200);

  await server.stop('SIGKILL');
  await expect
    .poll(() =>
      homes.some(
        ({ writer, reader }) => writer.provider.wsconnected || reader.provider.wsconnected,
      ),
    )
    .toBe(false);
  clearInterval(load);
  // The phones stay away, or they would refill the server and hide a loss.
  for (const { writer, reader } of homes)
    [writer, reader].forEach(({ provider }) => provider.disconnect());
  await server.start();

  for (const { owner, writer, reader } of homes) {
    const promised = Math.max(writer.committed, reader.log.length);
    expect((await storedLog(owner)).slice(0, promised)).toEqual(writer.log.slice(0, promised));
  }
});

test("phones refill a server restored from last week's backup", async () => {
  const server = await started();
  const owner = await signUp(server.url);
  const backup = join(temporaryFolder(), 'last-week.tar.gz');
  expect(await holdfast(['backup', backup], server)).toMatchObject({ code: 0 });
  const phone = connect(owner, { receipts: true });
  phone.log.push([entry('this week')]);
  await expect.poll(() => phone.committed).toBe(1);

  await server.stop();
  phone.provider.disconnect();
  expect(await holdfast(['restore', backup], server)).toMatchObject({ code: 0 });
  await server.start();
  expect(await storedLog(owner)).toEqual([]);
  phone.provider.connect();
  await expect.poll(() => storedLog(owner)).toEqual([entry('this week')]);
});
