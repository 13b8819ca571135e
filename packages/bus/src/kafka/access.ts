import { readFile } from 'node:fs/promises';
import { connect as connectTcp, isIP, type Socket } from 'node:net';
import { connect as connectTls, createSecureContext, type SecureContext } from 'node:tls';
import { messageOf } from '@interlock/base/errors';
import type { KafkaConfig } from '@interlock/config';
import { BusError } from '../port.ts';
import type { Node } from './protocol.ts';

/** `host:port`, with an IPv6 host in brackets. */
export type Address = string;

export interface Access {
  readonly seeds: readonly Address[];
  readonly sasl: KafkaConfig['sasl'];
  readonly tls: SecureContext | undefined;
}

const ADDRESS = /^(?:\[([\da-f:.]+)\]|([\w.-]+)):(\d{1,5})$/i;

export const addressOf = ({ host, port }: Node): Address =>
  host.includes(':') ? `[${host}]:${port}` : `${host}:${port}`;

export function partsOf(address: Address): { host: string; port: number } {
  const [, v6, host = v6, port] = ADDRESS.exec(address) ?? [];
  if (host !== undefined && Number(port) > 0 && Number(port) < 65_536)
    return { host, port: Number(port) };
  // The address is not quoted, since a URL written here may hold a password.
  throw new BusError(
    'BUS_MISCONFIGURED',
    'A Kafka broker\'s address is not a host and a port. Write it as in "127.0.0.1:9092".',
  );
}

export async function readAccess({ brokers, sasl, ssl }: KafkaConfig): Promise<Access> {
  const seeds = brokers.flatMap((item) => item.split(',')).map((seed) => seed.trim());
  seeds.forEach(partsOf);
  if (ssl === undefined || ssl === false) return { seeds, sasl, tls: undefined };
  const paths = ssl === true ? {} : ssl;
  const [ca, cert, key] = await Promise.all(
    (['ca', 'cert', 'key'] as const).map((name) => readPem(name, paths[name])),
  );
  try {
    return { seeds, sasl, tls: createSecureContext({ ca, cert, key }) };
  } catch (error) {
    throw new BusError(
      'BUS_MISCONFIGURED',
      `Kafka's ssl files cannot be used: ${messageOf(error)}. Give PEM files, and a key that fits the certificate and has no passphrase.`,
    );
  }
}

async function readPem(name: string, path: string | undefined): Promise<Buffer | undefined> {
  if (path === undefined) return undefined;
  return readFile(path).catch((error: unknown) => {
    // Nor is the path quoted: it may be the key itself, pasted in its place.
    const { code = 'unreadable' } = error as NodeJS.ErrnoException;
    throw new BusError(
      'BUS_MISCONFIGURED',
      `Cannot read Kafka's ssl.${name} (${code}). Give the path of a PEM file.`,
    );
  });
}

export function dial({ tls }: Access, address: Address, onConnect: () => void): Socket {
  const { host, port } = partsOf(address);
  const name = isIP(host) === 0 ? { servername: host } : {};
  const socket = tls
    ? connectTls({ host, port, secureContext: tls, ...name }, onConnect)
    : connectTcp({ host, port }, onConnect);
  return socket.setNoDelay(true).setKeepAlive(true, 60_000);
}

/** Says why a connection failed, in words that hold no secret. */
export function explain({ sasl, tls }: Access, address: Address, error: unknown): BusError {
  const cause =
    messageOf(error)
      .replace(/^Connection error: /, '')
      .split('\n')[0] ?? '';
  const misconfigured = (text: string): BusError =>
    new BusError('BUS_MISCONFIGURED', `Kafka at ${address} ${text}`);
  if (/not support the requested SASL mechanism/i.test(cause))
    return misconfigured(`does not offer ${sasl?.mechanism ?? ''}. Change sasl.mechanism.`);
  if (/given the current SASL state/i.test(cause))
    return misconfigured('takes no SASL on this port. Remove sasl, or use its SASL port.');
  if (/authentication failed/i.test(cause) && !/connect|no answer/i.test(cause))
    return misconfigured(
      'refused the login. Check sasl.username, sasl.password and sasl.mechanism.',
    );

  let fix = `Check that ssl (${tls ? 'on' : 'off'}) and sasl (${sasl ? 'on' : 'off'}) are what this port expects.`;
  if (/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNREACH|timeout|no answer|^$/.test(cause))
    fix = 'Check that it runs, and that brokers and its advertised.listeners give its address.';
  else if (/alert/.test(cause)) fix = 'Set ssl.cert and ssl.key to a certificate that it trusts.';
  else if (/certificate|altnames/.test(cause))
    fix =
      "Set ssl.ca to the authority that signed its certificate, and use the certificate's host name.";
  return new BusError('BUS_UNAVAILABLE', `Cannot reach Kafka at ${address}: ${cause}. ${fix}`);
}
