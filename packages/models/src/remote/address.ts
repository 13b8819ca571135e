import { unescape } from 'node:querystring';
import { hiding } from '@interlock/base/secrets';
import type { ModelConfig } from '@interlock/config';
import { misconfigured } from '../model-error.ts';
import type { Server } from './diagnose.ts';
import type { Protocol } from './protocol.ts';

const MAX_WORDS_CHARS = 500;

export interface Address extends Server {
  readonly url: URL;
  readonly chatPath: string;
  readonly modelsPath: string;
  readonly headers: Readonly<Record<string, string>>;
}

export function addressOf(config: ModelConfig, protocol: Protocol): Address {
  const given = config.baseUrl?.trim() ?? protocol.defaultUrl;
  if (!/^https?:\/\//i.test(given) || !URL.canParse(given)) {
    const fix = 'Its base_url is not a URL. Write a whole one, such as http://127.0.0.1:8080/v1.';
    throw misconfigured(fix);
  }
  const apiKey = config.apiKey?.trim() ?? '';
  if (/[^\x20-\x7e]/.test(apiKey)) {
    const fix = 'Its api_key holds a line break or a character that no key has. Copy it again.';
    throw misconfigured(fix);
  }

  const url = new URL(given);
  const paths = protocol.paths(url.pathname.replace(/\/+$/, ''));
  const hasLogin = url.username !== '' || url.password !== '';
  const login = hasLogin
    ? Buffer.from(unescape(`${url.username}:${url.password}`)).toString('base64')
    : '';
  const query = url.search
    .slice(1)
    .split('&')
    .map((pair) => pair.slice(pair.indexOf('=') + 1));
  return {
    url,
    chatPath: paths.chat + url.search,
    modelsPath: paths.models + url.search,
    headers: {
      'content-type': 'application/json',
      'user-agent': 'interlock',
      ...(hasLogin && { authorization: `Basic ${login}` }),
      ...protocol.headers(apiKey || undefined),
    },
    shown: url.origin + paths.chat,
    params: config.params,
    ownFields: protocol.ownFields,
    fixes: {
      key: apiKey ? 'Check its api_key.' : 'Give it an api_key.',
      model: `Check the name under model, "${config.model ?? ''}"${protocol.toGetModel ? `, or ${protocol.toGetModel}` : ''}.`,
      address: 'Check base_url and provider. The path of an OpenAI-compatible one ends in /v1.',
      redirect: 'Redirects are not followed. Set base_url to the final address.',
    },
    quote: quoter([
      apiKey,
      login,
      url.username,
      url.password,
      ...query,
      ...url.searchParams.values(),
    ]),
  };
}

export function quoter(secrets: readonly string[]): (words: string) => string {
  const hide = hiding(secrets, '[hidden]');
  return (words) =>
    hide(words)
      .slice(0, MAX_WORDS_CHARS)
      // OpenAI echoes both ends of a wrong key, around asterisks.
      .replace(/[\w-]+\*{3,}[\w-]*/g, '[hidden]')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim();
}
