import { once } from 'node:events';
import { createServer } from 'node:http';

const HOUR_MS = 3_600_000;

let count = 0;

/** One message in the weather service's shape, in force for an hour from `now`. */
export function alertMessage(event, now, fields = {}) {
  const [sent, ends] = [now, now + HOUR_MS].map((time) => new Date(time).toISOString());
  const properties = {
    id: `urn:oid:test.${++count}`,
    event,
    status: 'Actual',
    messageType: 'Alert',
    urgency: 'Expected',
    severity: 'Severe',
    response: 'Prepare',
    sent,
    onset: sent,
    expires: ends,
    ends,
    headline: `${event} issued for the test area`,
    instruction: 'Follow the\ninstructions.',
    references: [],
    parameters: {},
    ...fields,
  };
  return { type: 'Feature', geometry: null, properties };
}

/** The weather service on loopback. Set `features`, or `reply` to answer in some other way. */
export async function weatherStandIn() {
  const server = createServer((req, res) => {
    standIn.requests.push(req);
    if (standIn.reply) return standIn.reply(res, req);
    res.setHeader('content-type', 'application/geo+json');
    return res.end(JSON.stringify({ type: 'FeatureCollection', features: standIn.features }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const standIn = {
    url: `http://127.0.0.1:${server.address().port}`,
    requests: [],
    features: [],
    reply: undefined,
    close: () => {
      server.close();
      server.closeAllConnections();
    },
  };
  return standIn;
}
