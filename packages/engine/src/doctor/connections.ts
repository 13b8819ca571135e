import { resolveSettings } from '@interlock/config';
import { connectorOf } from '@interlock/connectors/open';
import type { Connection, Settings } from '@interlock/connectors/settings';
import type { Site } from '@interlock/project/site';
import { sourceOf } from '../kafka-source.ts';
import type { Service } from '../serve/names.ts';
import { shortfallOf, withSurvey } from './kafka.ts';
import { failed, ok, type Finding, type Probe } from './probe.ts';

type Runs = (...users: Service[]) => boolean;

/** None of these has an effect on the other side. */
export async function connectionProbes(site: Site, runs: Runs): Promise<Probe[]> {
  const probes: Probe[] = [];
  for (const [name, connection] of Object.entries(site.config.connections)) {
    const probe = await probeOf(site, name, connection, runs);
    if (probe !== undefined) probes.push({ name: `connections.${name}`, ...probe });
  }
  return probes;
}

async function probeOf(
  site: Site,
  name: string,
  connection: Connection,
  runs: Runs,
): Promise<Omit<Probe, 'name'> | undefined> {
  if (connection.type !== 'kafka' && connection.type !== 'schedule')
    return (await connectorOf(connection)).probe(
      { name, settings: connection, env: site.host.env },
      runs,
    );
  // These two are the gateway's own sources, and have no connector.
  if (!runs('gateway')) return undefined;
  if (connection.type === 'schedule') return { run: () => ok('A schedule needs no server.') };
  const settings = sourceOf(site.config, name, connection);
  return { settings, run: () => testTopic(site, name, connection) };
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
