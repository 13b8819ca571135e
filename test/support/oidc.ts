import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';

/** A secret that Basic authentication must encode. */
const SECRET = 'a secret: with + and %';
const TTL = { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 };

const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2_048 });

/**
 * A real OpenID provider on loopback. Put `settings` under `access.oidc` and `env` in the gateway's
 * environment, and call `register(url)` once the console's address is known.
 *
 * Its login page has a link for each key of `accounts`, and one named "Deny". It loads nothing else.
 * With `inIdToken` it puts the claims in the ID token, and has no userinfo endpoint.
 * With `google` it offers both logins, and refuses Basic when it is `encoded`, or `always`.
 */
export async function startOidc({
  inIdToken = false,
  authMethod = 'client_secret_basic',
  google,
} = {}) {
  const accounts = {
    ana: { email: 'ana@example.com', email_verified: true, groups: ['staff', 'support'] },
    ben: { email: 'ben@example.com', email_verified: true, groups: ['support', 'operators'] },
    eve: { email: 'eve@example.com', email_verified: true, groups: ['staff'] },
  };
  let handle = (_request, response) => response.writeHead(503).end();
  const server = createServer((request, response) => handle(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const given = google ? 'GOCSPX-a_b.c' : SECRET;
  const secret = authMethod === 'none' ? undefined : given;

  function register(consoleUrl) {
    const provider = new Provider(issuer, {
      clients: [
        {
          client_id: 'interlock',
          client_secret: secret,
          token_endpoint_auth_method: authMethod,
          redirect_uris: [`${consoleUrl.replace(/\/$/, '')}/auth/callback`],
        },
      ],
      adapter: inMemory,
      clientAuthMethods: google ? ['client_secret_basic', 'client_secret_post'] : [authMethod],
      claims: { email: ['email', 'email_verified'], groups: ['groups'] },
      findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...accounts[sub] }) }),
      features: { devInteractions: { enabled: false }, userinfo: { enabled: !inIdToken } },
      pkce: { required: () => true },
      jwks: { keys: [privateKey.export({ format: 'jwk' })] },
      cookies: { keys: ['for tests'] },
      ttl: TTL,
      renderError: (context, out) => void (context.body = JSON.stringify(out)),
    });
    const callback = provider.callback();
    handle = (request, response) => {
      if (request.url.startsWith('/interaction/'))
        return logIn(provider, Object.keys(accounts), request, response);
      const basic = /^Basic (.*)/.exec(request.headers.authorization ?? '')?.[1];
      if (!google || !basic || (google === 'encoded' && !atob(basic).includes('%')))
        return callback(request, response);
      response.writeHead(401, { 'content-type': 'application/json' });
      response.end('{"error":"invalid_client"}');
    };
  }

  return {
    issuer,
    accounts,
    register,
    settings: {
      issuer,
      client_id: 'interlock',
      ...(secret && { client_secret: '${OIDC_CLIENT_SECRET}' }),
      scopes: ['email', 'groups'],
      roles: { review: ['support'], admin: ['operators'] },
    },
    env: { OIDC_CLIENT_SECRET: given },
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}

/** The library's own warns at every start. */
function inMemory() {
  const rows = new Map();
  const where = (isSo) => [...rows.values()].filter(isSo);
  return {
    upsert: async (id, row) => void rows.set(id, row),
    find: async (id) => rows.get(id),
    findByUid: async (uid) => where((row) => row.uid === uid)[0],
    consume: async (id) => void (rows.get(id).consumed = true),
    destroy: async (id) => void rows.delete(id),
    revokeByGrantId: async (id) =>
      where((row) => row.grantId === id).map(({ jti }) => rows.delete(jti)),
  };
}

async function logIn(provider, names, request, response) {
  const { params } = await provider.interactionDetails(request, response);
  const accountId = new URL(request.url, provider.issuer).searchParams.get('as');
  if (accountId === null) {
    const links = [...names, 'Deny'].map((name) => `<p><a href="?as=${name}">${name}</a>`);
    response.writeHead(200, { 'content-type': 'text/html' });
    return response.end(`<!doctype html><title>Provider</title>${links.join('')}`);
  }
  if (accountId === 'Deny')
    return provider.interactionFinished(request, response, { error: 'access_denied' });
  const grant = new provider.Grant({ accountId, clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}
