import type { KafkaSurvey, TopicState } from '@interlock/bus/kafka';
import type { KafkaConfig } from '@interlock/config';
import { resolveKafka, type KafkaPlace } from '../kafka.ts';
import { listed } from './probe.ts';

/** Whole names. */
export interface Use {
  readonly reads: readonly string[];
  readonly writes: readonly string[];
  readonly groups: readonly string[];
}

export async function withSurvey<Result>(
  given: KafkaConfig,
  at: KafkaPlace,
  work: (survey: KafkaSurvey, config: KafkaConfig) => Promise<Result>,
): Promise<Result> {
  const config = resolveKafka(given, at);
  const survey = await (await import('@interlock/bus/kafka')).surveyKafka(config);
  try {
    return await work(survey, config);
  } finally {
    survey.close();
  }
}

export interface Shortfall {
  readonly missing: readonly string[];
  readonly creatable: readonly string[];
  /** A sentence on the rights that the user lacks. */
  readonly denied: string | undefined;
}

/** Those of the names for which the answer is `wanted`. */
export async function where<Answer>(
  names: readonly string[],
  ask: (name: string) => Promise<Answer>,
  wanted: Answer,
): Promise<string[]> {
  const answers = await Promise.all(names.map(ask));
  return names.filter((_, at) => answers[at] === wanted);
}

export async function shortfallOf(survey: KafkaSurvey, use: Use): Promise<Shortfall> {
  const names = [...new Set([...use.reads, ...use.writes])];
  const states = await Promise.all(names.map(survey.stateOf));
  const inState = (state: TopicState): string[] => names.filter((_, at) => states[at] === state);

  const lacks = Object.entries({
    'Read on the topic': await where(use.reads, survey.mayRead, false),
    'Write on the topic': await where(use.writes, survey.mayWrite, false),
    'Read on the group': await where(use.groups, survey.mayJoin, false),
  })
    .filter(([, lacking]) => lacking.length > 0)
    .map(([right, lacking]) => `${right}${lacking.length === 1 ? '' : 's'} ${listed(lacking)}`);
  return {
    missing: inState('missing'),
    creatable: inState('creatable'),
    denied: lacks.length === 0 ? undefined : `This user lacks ${lacks.join('; ')}.`,
  };
}
