import type { Config } from '@interlock/config';
import { takesEvents } from '@interlock/connectors/settings';
import { eventsTopic, topics } from '@interlock/wire';
import type { Service } from '../serve/names.ts';

/** Topics, without their prefix. */
export interface Needs {
  /** Read in the consumer group of the same name. */
  readonly consumes: readonly string[];
  /** Read in no group. */
  readonly watches: readonly string[];
  readonly writes: readonly string[];
}

/** Any service but inference may find one of these due from a journal. */
const DUE = [
  topics.router,
  topics.context,
  topics.voter,
  topics.committer,
  topics.effects,
  topics.outcomes,
  topics.alerts,
  topics.parked,
];

type Named = readonly { readonly name: string }[];

/** `served` are the pools that inference serves here. */
export function needsOf(
  { models, connections }: Config,
  services: readonly Service[],
  served: readonly string[],
): Needs {
  const pools = Object.keys(models);
  const events = Object.entries(connections)
    .filter(([, connection]) => takesEvents(connection))
    .map(([name]) => ({ name: eventsTopic(name) }));
  const waiting = pools.map(topics.waiting);
  const byService: Record<Service, Partial<Record<keyof Needs, Named>>> = {
    gateway: { consumes: events, watches: [topics.outcomes, topics.alerts], writes: DUE },
    router: { consumes: [topics.router, ...waiting], writes: [...DUE, ...waiting] },
    context: {
      consumes: [topics.context],
      writes: [...DUE, topics.recalls, ...pools.map(topics.prompts)],
    },
    inference: { consumes: served.map(topics.prompts), writes: served.map(topics.proposals) },
    validator: { consumes: [topics.recalls, ...pools.map(topics.proposals)], writes: DUE },
    voter: { consumes: [topics.voter], writes: DUE },
    committer: {
      consumes: [topics.committer, topics.effects, topics.alerts, topics.parked],
      writes: DUE,
    },
  };
  const all = (use: keyof Needs): string[] => [
    ...new Set(
      services.flatMap((service) => byService[service][use] ?? []).map(({ name }) => name),
    ),
  ];
  return { consumes: all('consumes'), watches: all('watches'), writes: all('writes') };
}
