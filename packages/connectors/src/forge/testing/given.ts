import { generateKeyPairSync } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { openSqliteStore } from '@interlock/store';
import { signed, startGithub } from '../../../../../test/support/github.ts';
import { closedAfter, connectionsOf } from '../../http/testing/server.ts';
import { connectorOf } from '../../open.ts';

export const { publicKey, privateKey } = generateKeyPairSync('rsa', {
  modulusLength: 1_024,
  privateKeyEncoding: { type: 'pkcs1', format: 'pem' },
});

/** Lines 10 to 12 and 41 to 43 may be commented on. */
export const CART = {
  path: 'src/cart.ts',
  patch:
    '@@ -10,2 +10,3 @@\n const items = load();\n+const first = items[0].price;\n return items;\n' +
    '@@ -40,2 +41,3 @@\n const tax = rate();\n+log(tax);\n return tax;\n',
};

export const finding = (fields) => ({
  ...{ path: CART.path, line: 11, quote: 'const first = items[0].price;' },
  ...{ rule: 'bug', body: 'items may be empty', ...fields },
});

export const failed = (...comments) => ({ verdict: 'fail', comments });

/** One connection's inbox, reader and writer. */
export async function givenConnection(keys, env = {}) {
  const { forge: settings } = connectionsOf({ forge: keys });
  const connector = await connectorOf(settings);
  const link = { name: 'forge', settings, env };
  const { cells } = closedAfter(openSqliteStore(':memory:'));
  const inbox = closedAfter(await connector.openInbox(link, cells));
  const newWriter = async () => closedAfter(await connector.openWriter(link));
  let reader, writer;
  const archives = [];
  const snapshots = { keep: async (bytes) => ({ id: `${archives.push(await buffer(bytes))}` }) };

  async function post(operation, params, given, { key = operation, through } = {}) {
    const review = { summary: 'A summary.', comments: [], unreviewed: [], notes: [], ...given };
    const order = { operation, params: { ...params, review }, idempotencyKey: key };
    return (through ?? (writer ??= await newWriter())).perform(order);
  }

  return {
    ...{ inbox, archives, newWriter },
    examine: async () => (await connector.probe(link, () => true).run()).detail,
    receive: (payload) => inbox.receive(signed(payload, keys.webhook_secret), Date.now()),
    async missed(sinceMs) {
      const pages = [];
      const cursor = sinceMs && new Date(sinceMs).toISOString();
      for await (const page of inbox.missed(cursor, Date.now())) pages.push(page);
      return { events: pages.flatMap(({ events }) => events), cursor: pages.at(-1).cursor };
    },
    async read(operation, { repo, number, head }) {
      reader ??= closedAfter(await connector.openReader(link));
      const params = { repo, number, ...(operation === 'change' && { head }) };
      return reader.read(operation, params, snapshots);
    },
    review: ({ repo, number, head }, ...rest) =>
      post('post-review', { repo, number, head }, ...rest),
    check: ({ repo, head }, ...rest) => post('post-check', { repo, head }, ...rest),
  };
}

/** The same, on the stand-in, with one pull request open. */
export async function givenGithub({ isApp = false, env, ...keys } = {}) {
  const hub = closedAfter(await startGithub({ app: isApp ? { id: 7, publicKey } : undefined }));
  const login = isApp ? { app: { id: 7, private_key: privateKey } } : { token: hub.token };
  const forge = await givenConnection(
    { type: 'github', url: hub.url, webhook_secret: hub.secret, ...login, ...keys },
    env,
  );
  const matching = (pattern) => (request) => pattern.test(`${request.method} ${request.path}`);
  return {
    ...forge,
    hub,
    pull: hub.open({ files: [CART] }),
    calls: (pattern) => hub.requests.filter(matching(pattern)),
    /** The next call that matches meets this fault. */
    once(pattern, fault) {
      hub.fault = (request) => {
        if (!matching(pattern)(request)) return undefined;
        hub.fault = undefined;
        return typeof fault === 'function' ? void fault() : fault;
      };
    },
  };
}
