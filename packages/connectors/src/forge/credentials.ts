import { createPrivateKey, sign, type KeyObject } from 'node:crypto';
import { z } from 'zod';
import { misconfigured } from '../http/address.ts';
import { Refusal } from '../http/connections.ts';
import type { Site } from './address.ts';
import { settingOf } from '../link.ts';
import { get, id, timeMs, type Ask } from './ask.ts';
import { isDeclined } from './faults.ts';

const RENEW_BEFORE_MS = 300_000;

export interface Credentials {
  readonly isApp: boolean;
  /** `ask` calls the forge with no repository, and so as the App itself. */
  tokenFor(repo: string | undefined, ask: Ask): Promise<string>;
  /** Drops a token that the forge refused. True if a fresh one may do better. */
  forget(repo: string | undefined): boolean;
}

export function credentialsOf(site: Site): Credentials {
  const { name, settings } = site;
  if (settings.app !== undefined) {
    const app = settingOf(site, 'app', settings.app);
    return appCredentials(app.id, privateKeyIn(name, app.private_key));
  }
  if (settings.token === undefined) {
    throw misconfigured(name, 'token', 'is missing. Add one, such as token: ${FORGE_TOKEN}.');
  }
  const token = settingOf(site, 'token', settings.token);
  if (/[^!-~]/.test(token))
    throw misconfigured(name, 'token', 'is not one word of ASCII. Copy it again.');
  return { isApp: false, tokenFor: () => Promise.resolve(token), forget: () => false };
}

/** Where a variable holds one line only, people write the key with `\n`, or in base64. */
function privateKeyIn(name: string, text: string): KeyObject {
  const pem = text.includes('-----') ? text.replaceAll('\\n', '\n') : Buffer.from(text, 'base64');
  try {
    const key = createPrivateKey(pem);
    if (key.asymmetricKeyType === 'rsa') return key;
  } catch {
    // The error below says more than OpenSSL's does.
  }
  throw misconfigured(
    name,
    'app.private_key',
    "is not an RSA key. Give the text of the App's .pem file.",
  );
}

/** Dated a minute back and valid for under ten, so that a clock may be off either way. */
function jwtOf(appId: string, key: KeyObject, nowMs: number): string {
  const nowS = Math.floor(nowMs / 1_000);
  const iss = /^\d+$/.test(appId) ? Number(appId) : appId;
  const signed = [
    { alg: 'RS256', typ: 'JWT' },
    { iat: nowS - 60, exp: nowS + 480, iss },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  return `${signed}.${sign('sha256', Buffer.from(signed), key).toString('base64url')}`;
}

const grant = z.object({ token: z.string().regex(/^[!-~]+$/), expires_at: timeMs });
type Grant = z.output<typeof grant>;

/** A token is good for one repository only, so a task on one can do nothing to another. */
async function buyToken(repo: string, ask: Ask): Promise<Grant> {
  try {
    const found = await get(ask, { path: `/repos/${repo}/installation` }, z.object({ id }));
    const path = `/app/installations/${found.id}/access_tokens`;
    const body = { repositories: repo.split('/').slice(1) };
    return await get(ask, { method: 'POST', path, body }, grant);
  } catch (error) {
    if (!isDeclined(error, 404)) throw error;
    throw new Refusal(`The App is not installed on ${repo}. Install it there.`);
  }
}

function appCredentials(appId: string, key: KeyObject): Credentials {
  const grants = new Map<string, Grant>();
  const buying = new Map<string, Promise<Grant>>();
  return {
    isApp: true,
    async tokenFor(repo, ask) {
      if (repo === undefined) return jwtOf(appId, key, Date.now());
      const held = grants.get(repo);
      if (held !== undefined && held.expires_at - Date.now() > RENEW_BEFORE_MS) return held.token;
      const purchase = buying.get(repo) ?? buyToken(repo, ask).finally(() => buying.delete(repo));
      buying.set(repo, purchase);
      const bought = await purchase;
      grants.set(repo, bought);
      return bought.token;
    },
    forget: (repo) => repo !== undefined && grants.delete(repo),
  };
}
