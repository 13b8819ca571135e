import type { Host } from '@interlock/base/host';
import { resolveSettings } from '@interlock/config';
import { takesEvents, type Connection, type Settings } from '@interlock/connectors/settings';
import { openSources } from '@interlock/connectors/reads';
import { examineForge, examineZendesk, openStandardInbox } from '@interlock/connectors/webhooks';
import { examineSmtp, knockOn, type Knock } from '@interlock/connectors/writes';
import { sourceOf } from '../kafka-source.ts';
import type { Site } from '@interlock/project/site';
import type { Service } from '../serve/names.ts';
import { shortfallOf, withSurvey } from './kafka.ts';
import { failed, ok, warning, type Finding, type Probe } from './probe.ts';

type Runs = (...users: Service[]) => boolean;

/** None of these has an effect on the other side. */
export function connectionProbes(site: Site, runs: Runs): Probe[] {
  return Object.entries(site.config.connections).flatMap(([name, connection]) => {
    const probe = probeOf(site, name, connection, runs);
    return probe === undefined ? [] : { name: `connections.${name}`, ...probe };
  });
}

function probeOf(
  site: Site,
  name: string,
  connection: Connection,
  runs: Runs,
): Omit<Probe, 'name'> | undefined {
  const { host } = site;
  const only = (
    users: Service[],
    settings: unknown,
    run: Probe['run'],
  ): ReturnType<typeof probeOf> => (runs(...users) ? { settings, run } : undefined);

  switch (connection.type) {
    case 'http': {
      const isReceiving = takesEvents(connection) && runs('gateway');
      const { secret } = connection;
      if (connection.url === '' || !runs('context', 'committer'))
        return isReceiving
          ? { settings: secret, run: () => testInbox(host, name, secret) }
          : undefined;
      // Only the committer signs, and only the gateway verifies.
      const settings = {
        ...connection,
        events: undefined,
        secret: runs('committer') || isReceiving ? secret : undefined,
      };
      return only(['context', 'committer'], settings, async () => {
        const found = judge(await knockOn(name, settings, host.env));
        return isReceiving && found.status === 'ok' && !secret
          ? testInbox(host, name, secret)
          : found;
      });
    }
    case 'zendesk': {
      const { webhook_secret: secret, ...rest } = { ...connection, events: undefined };
      return only(['gateway', 'context', 'committer'], [rest, runs('gateway') && secret], () =>
        testZendesk(host, name, connection, runs('gateway')),
      );
    }
    case 'postgres':
      return only(['context', 'committer'], connection, () => testPostgres(site, name));
    case 'smtp':
      return only(['committer'], connection, async () => {
        const { hasTls, hasLogin } = await examineSmtp(name, connection, host.env);
        const did = hasLogin ? 'Logged in' : 'Connected';
        return hasTls
          ? ok(`${did} over TLS. That does not show that it takes mail from this sender.`)
          : warning(
              `${did} without TLS, so anyone on the way can read it all. Remove "tls: false".`,
            );
      });
    case 'kafka':
      return only(['gateway'], sourceOf(site.config, name, connection), () =>
        testTopic(site, name, connection),
      );
    case 'schedule':
      return only(['gateway'], undefined, () => ok('A schedule needs no server.'));
    case 'github':
    case 'gitea': {
      // Only the gateway is given the webhook's secret.
      const webhook_secret = runs('gateway') ? connection.webhook_secret : undefined;
      const settings = { ...connection, events: undefined, webhook_secret };
      return only(['gateway', 'context', 'committer'], settings, async () => {
        const found = await examineForge(name, settings, host.env);
        return runs('gateway') && webhook_secret === undefined
          ? warning(`${found} It takes no webhooks. Add webhook_secret.`)
          : ok(found);
      });
    }
  }
}

function testInbox(host: Host, name: string, secret: string | undefined): Finding {
  if (secret === undefined)
    return warning('It takes no webhooks, since it has no secret. Add one.');
  openStandardInbox(name, secret, host.env);
  return ok(`It takes webhooks at /v1/webhooks/${name}.`);
}

async function testZendesk(
  host: Host,
  name: string,
  connection: Settings<'zendesk'>,
  isGateway: boolean,
): Promise<Finding> {
  const lacks = [
    isGateway &&
      connection.webhook_secret === undefined &&
      'It takes no events. Add webhook_secret.',
  ];
  let found = '';
  if (connection.client_id === undefined) {
    lacks.push('It cannot read or update tickets. Add url, client_id and client_secret.');
  } else {
    const { user, isAdmin } = await examineZendesk(name, connection, host.env);
    found = `Signed in as ${user}.`;
    if (isGateway && !isAdmin)
      lacks.push('Only an admin can fetch missed events. Give this user that role.');
  }
  const words = [found, ...lacks].filter(Boolean).join(' ');
  return lacks.some(Boolean) ? warning(words) : ok(words);
}

function judge({ status, words }: Knock): Finding {
  if (status === undefined) return failed(words);
  if (status >= 300 && status < 400) return warning(words);
  // Many servers answer OPTIONS before they read a key, or refuse it whatever the key.
  if (status === 401 || status === 403 || status === 407)
    return warning(`It answers OPTIONS with ${words}. Check the key in its headers or url.`);
  if (status >= 500 && status !== 501)
    return failed(`It answers with ${words}. Check the server, and any proxy before it.`);
  return ok(`It answers OPTIONS with ${words}. That does not show that a key is accepted.`);
}

async function testPostgres({ config, host }: Site, name: string): Promise<Finding> {
  const sources = openSources(config.connections, host.env);
  try {
    await sources.query(name, 'SELECT 1', []);
    return ok('Logged in, and ran a read-only query.');
  } catch (error) {
    if (!(error instanceof Error) || !error.message.includes('PostgreSQL says')) throw error;
    return failed(`${error.message} Check the user, password and database in its url.`);
  } finally {
    await sources.close();
  }
}

function testTopic(
  { root, config, host }: Site,
  name: string,
  connection: Settings<'kafka'>,
): Promise<Finding> {
  const place = `connections.${name}`;
  const { settings, ...named } = sourceOf(config, name, connection);
  const { topic, group } = resolveSettings(place, named, host.env);
  return withSurvey(settings, { root, host, place }, async (survey) => {
    const { missing, denied } = await shortfallOf(survey, {
      reads: [topic],
      writes: [],
      groups: [group],
    });
    const faults = [
      missing.length > 0 && `Kafka has no topic ${topic}. Create it, or correct its name.`,
      denied && `${denied} Add the ACLs.`,
    ].filter(Boolean);
    return faults.length > 0 ? failed(faults.join(' ')) : ok(`May read ${topic} as ${group}.`);
  });
}
