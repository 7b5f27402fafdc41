export const PASSWORD = 'correct horse';

let accounts = 0;

export const newEmail = () => `user${process.pid}-${++accounts}@example.com`;

/** An HTTP client with a cookie jar of one. */
export class Client {
  cookie = '';

  constructor(url) {
    this.url = url;
  }

  async request(method, path, body, headers = {}) {
    const response = await fetch(this.url + path, {
      method,
      headers: { 'content-type': 'application/json', cookie: this.cookie, ...headers },
      body: method === 'GET' ? undefined : JSON.stringify(body ?? {}),
      redirect: 'manual',
    });
    this.cookie = response.headers.getSetCookie().at(-1)?.split(';')[0] ?? this.cookie;
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      body: isJson ? JSON.parse(text) : text,
    };
  }

  get(path, headers) {
    return this.request('GET', path, undefined, headers);
  }

  post(path, body, headers) {
    return this.request('POST', path, body, headers);
  }
}

async function enter(url, path, form) {
  const client = new Client(url);
  const { status, body } = await client.post(path, { password: PASSWORD, ...form });
  if (status !== 200) throw new Error(`${path}: ${JSON.stringify(body)}`);
  return Object.assign(client, { email: form.email, me: body });
}

export const signUp = (url, form = {}) =>
  enter(url, '/api/auth/sign-up', { email: newEmail(), displayName: 'Sam', ...form });

export const signIn = (url, email) => enter(url, '/api/auth/sign-in', { email });

/** A new member of the owner's household. */
export async function invited(owner, displayName = 'Kim') {
  const { token } = (await owner.post('/api/household/invites')).body;
  return signUp(owner.url, { displayName, invite: token });
}
