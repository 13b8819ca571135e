import {
  ConfigError,
  parseAddress,
  resolveSettings,
  type Address,
  type Config,
  type Environment,
} from '@interlock/config';

/** A place that the model zone must not reach. Nothing in it is secret. */
export type Forbidden =
  | { readonly kind: 'address'; readonly address: Address }
  /** A `mongodb+srv` name, whose DNS records give the addresses. */
  | { readonly kind: 'srv'; readonly host: string }
  /** It reads a variable that is not set here, as is right for a store's secret. */
  | { readonly kind: 'withheld' | 'malformed'; readonly place: string };

const MONGODB_PORT = 27_017;
/** Refuses a stray "@", after which a part of the password might pass for a host. */
const MONGODB_URL = /^mongodb(\+srv)?:\/\/(?:[^/?]*@)?([^/?@]+)(?:[/?][^@]*)?$/;

export function forbiddenIn(
  { model_zone: zone, store, vectors }: Config,
  env: Environment,
): Forbidden[] {
  const read = (
    place: string,
    written: string | undefined,
    parse: (text: string) => (Forbidden | undefined)[],
  ): Forbidden[] => {
    if (written === undefined) return [];
    try {
      // The hosts are known even where the password is not.
      const text = resolveSettings(place, written.replace(/\/\/[^/?]*@/, '//'), env);
      return parse(text).map((each) => each ?? { kind: 'malformed', place });
    } catch (error) {
      if (error instanceof ConfigError) return [{ kind: 'withheld', place }];
      throw error;
    }
  };
  const all = [
    ...(zone?.unreachable ?? []).flatMap((each) =>
      read('model_zone.unreachable', each, (text) => text.split(',').map(at)),
    ),
    ...read('store.mongodb.url', store?.mongodb.url, inMongodbUrl),
    ...read('vectors.qdrant.url', vectors?.qdrant.url, inHttpUrl),
  ];
  return [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
}

function at(text: string): Forbidden | undefined {
  const address = parseAddress(text.trim());
  return address && { kind: 'address', address };
}

function inMongodbUrl(url: string): (Forbidden | undefined)[] {
  const [, srv, hosts = ''] = MONGODB_URL.exec(url) ?? [];
  if (srv !== undefined)
    return [/^[\w.-]+$/.test(hosts) ? { kind: 'srv', host: hosts } : undefined];
  return hosts.split(',').map((host) => at(host) ?? at(`${host}:${MONGODB_PORT}`));
}

function inHttpUrl(url: string): (Forbidden | undefined)[] {
  if (!URL.canParse(url)) return [undefined];
  const { hostname, port, protocol } = new URL(url);
  return [at(`${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`)];
}
