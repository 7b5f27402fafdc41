import { createECDH, randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import { serveOnLoopback } from './loopback';

/** A push service and the browser behind it: it decrypts what it is sent. */
export async function openPushService() {
  const browserKey = createECDH('prime256v1');
  const keys = {
    p256dh: browserKey.generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  const service = { messages: [], headers: [], status: 201 };
  const server = await serveOnLoopback(async (req, res) => {
    const text = ece.decrypt(await buffer(req), {
      version: 'aes128gcm',
      privateKey: browserKey,
      authSecret: keys.auth,
    });
    if (service.status === 201) service.messages.push(JSON.parse(text));
    service.headers.push(req.headers);
    res.writeHead(service.status).end();
  });
  return Object.assign(service, server, {
    subscription: { endpoint: `${server.url}/device`, keys },
  });
}
