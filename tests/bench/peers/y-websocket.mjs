import { setPersistence, setupWSConnection } from '@y/websocket-server/utils';
import Database from 'better-sqlite3';
import { WebSocketServer } from 'ws';
import * as Y from 'yjs';

const [folder, port] = process.argv.slice(2);

const db = new Database(`${folder}/peer.db`);
db.pragma('journal_mode = WAL');
db.pragma('synchronous = FULL');
db.exec(
  'create table if not exists updates (room text, body blob); create index if not exists by_room on updates (room)',
);
const insert = db.prepare('insert into updates values (?, ?)');
const select = db.prepare('select body from updates where room = ?').pluck();

// As its own LevelDB persistence does: load on first use, then one write for each update.
setPersistence({
  bindState(room, doc) {
    doc.transact(() => select.all(room).forEach((body) => Y.applyUpdate(doc, body)));
    doc.on('update', (update) => insert.run(room, update));
  },
  writeState: async () => {},
});

new WebSocketServer({ host: '127.0.0.1', port: Number(port), backlog: 4096 }, () =>
  console.log('ready'),
).on('connection', setupWSConnection);
