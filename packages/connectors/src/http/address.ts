import { unescape } from 'node:querystring';
import { CONFIG_FILE, ConfigError, resolveSettings } from '@interlock/config';
import type { Link } from '../link.ts';
import type { Settings } from '../settings.ts';
import { quoteWithout, variablesIn, type Quote } from './quote.ts';

const PUBLIC_HEADER = /^(accept.*|content-type|user-agent)$/;

export interface Address {
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
  readonly secret: string | undefined;
  readonly quote: Quote;
}

export const misconfigured = (name: string, key: string, fault: string): ConfigError =>
  new ConfigError(`connections.${name}.${key} in ${CONFIG_FILE} ${fault}`);

export function resolveAddress({ name, settings: given, env }: Link<Settings<'http'>>): Address {
  const place = `connections.${name}`;
  const { url: text, secret } = resolveSettings(
    place,
    { url: given.url, secret: given.secret },
    env,
  );
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw misconfigured(name, 'url', 'is not a URL. Write one such as https://shop.example/api.');
  }
  const url = new URL(text);
  const login = Buffer.from(unescape(`${url.username}:${url.password}`)).toString('base64');
  const headers: Record<string, string> = {};
  if (url.username || url.password) headers.authorization = `Basic ${login}`;
  for (const [header, written] of Object.entries(given.headers)) {
    const value = resolveSettings(`${place}.headers.${header}`, written, env);
    if (/[^\t -~]/.test(value)) {
      throw misconfigured(name, `headers.${header}`, 'is not one line of ASCII. Encode it.');
    }
    headers[header.toLowerCase()] = value;
  }

  const quote = quoteWithout([
    ...variablesIn(given, env),
    ...[url.username, url.password, ...url.searchParams.values()],
    // In the address of a chat webhook, the path is the secret.
    ...url.pathname.split('/').filter((segment) => segment.length >= 16),
    secret?.replace(/^whsec_/, '') ?? '',
    ...Object.entries(headers)
      .filter(([header]) => !PUBLIC_HEADER.test(header))
      .map(([, value]) => value.replace(/^(Bearer|Basic|Token) +/i, '')),
  ]);
  return { url, headers, secret, quote };
}
