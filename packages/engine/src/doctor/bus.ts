import type { KafkaSurvey } from '@interlock/bus/kafka';
import type { Site } from '@interlock/project/site';
import { SERVICES, type Service } from '../serve/names.ts';
import { count } from '@interlock/base/words';
import { shortfallOf, where, withSurvey, type Use } from './kafka.ts';
import { needsOf, type Needs } from './needs.ts';
import { failed, listed, ok, type Finding, type Probe } from './probe.ts';

interface Users {
  readonly services: readonly Service[];
  readonly models: readonly string[];
  readonly isModelZone: boolean;
}

export function busProbes({ root, config, host }: Site, users: Users): Probe[] {
  const settings = config.bus?.kafka;
  if (settings === undefined) return [];
  const place = 'bus.kafka';
  const run = (): Promise<Finding> =>
    withSurvey(settings, { root, host, place }, async (survey, { topicPrefix }) => {
      const use = useOf(needsOf(config, users.services, users.models), topicPrefix);
      const finding = await testUse(survey, use);
      if (!users.isModelZone) return finding;

      const all = useOf(needsOf(config, SERVICES, Object.keys(config.models)), topicPrefix);
      const spare = await spareRights(survey, use, all);
      if (spare.length === 0) return finding;
      return {
        status: finding.status === 'ok' ? 'warning' : finding.status,
        detail:
          `${finding.detail} But this user may also ${spare.join(', and ')}. Give the model zone ` +
          'a user that may only read its prompts and write its proposals.',
      };
    });
  return [{ name: place, settings, run }];
}

function useOf({ consumes, watches, writes }: Needs, prefix: string): Use {
  const whole = (names: readonly string[]): string[] =>
    [...new Set(names)].map((name) => prefix + name);
  return {
    reads: whole([...consumes, ...watches]),
    writes: whole(writes),
    groups: whole(consumes),
  };
}

async function testUse(survey: KafkaSurvey, use: Use): Promise<Finding> {
  const { missing, creatable, denied } = await shortfallOf(survey, use);
  const faults = [
    missing.length > 0 &&
      `Kafka has no ${listed(missing)}. Run \`interlock provision --create-topics\` as a user that may create topics.`,
    denied && `${denied} Add the ACLs, such as with \`interlock provision --acls FILE\`.`,
  ].filter(Boolean);
  if (faults.length > 0) return failed(faults.join(' '));

  const topics = count(new Set([...use.reads, ...use.writes]).size, 'topic');
  const rights = `Has the rights it needs on ${topics} and ${count(use.groups.length, 'group')}.`;
  return creatable.length === 0
    ? ok(rights)
    : ok(`${rights} ${count(creatable.length, 'topic')} will be created on first use.`);
}

async function spareRights(survey: KafkaSurvey, own: Use, all: Use): Promise<string[]> {
  const beyond = (needed: readonly string[]): string[] =>
    all.writes.filter((name) => !needed.includes(name));
  return Object.entries({
    read: await where(beyond(own.reads), survey.mayRead, true),
    write: await where(beyond(own.writes), survey.mayWrite, true),
  }).flatMap(([verb, [first, ...more]]) =>
    first === undefined
      ? []
      : `${verb} ${first}${more.length === 0 ? '' : ` and ${count(more.length, 'other topic')}`}`,
  );
}
