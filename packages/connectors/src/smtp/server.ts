import { resolveSettings } from '@interlock/config';
import type { Link } from '../link.ts';
import { mailAddress, SMTP_URL } from './settings.ts';
import { misconfigured } from '../http/address.ts';
import type { Settings } from '../settings.ts';
import { quoteWithout, type Quote } from '../http/quote.ts';

export interface MailServer {
  readonly host: string;
  readonly port: number;
  readonly tls: 'implicit' | 'starttls' | 'none';
  readonly login: { readonly user: string; readonly pass: string } | undefined;
  readonly from: string;
  readonly quote: Quote;
}

export function resolveServer({ name, settings: given, env }: Link<Settings<'smtp'>>): MailServer {
  const resolved = resolveSettings(`connections.${name}`, given, env);
  const { url: text, from, user, password, tls } = resolved;
  if (!SMTP_URL.test(text) || !URL.canParse(text))
    throw misconfigured(
      name,
      'url',
      'is not a URL with no login in it. Write one such as smtp://mail.example.com:587.',
    );
  if (!mailAddress.safeParse(from).success)
    throw misconfigured(
      name,
      'from',
      'is not a bare address. Write one such as reports@example.com.',
    );

  const url = new URL(text);
  const isImplicit = url.protocol === 'smtps:';
  const login = user === undefined || password === undefined ? undefined : { user, pass: password };
  // A server may quote the line that it refused.
  const secrets = login ? [login.pass, `\0${login.user}\0${login.pass}`] : [];
  return {
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port) || (isImplicit ? 465 : 587),
    tls: isImplicit ? 'implicit' : tls ? 'starttls' : 'none',
    login,
    from,
    quote: quoteWithout(secrets.flatMap((each) => [each, Buffer.from(each).toString('base64')])),
  };
}
