import { kafkaConfig, type Config, type KafkaConfig } from '@interlock/config';
import type { Settings } from '@interlock/connectors/settings';

export interface KafkaSource {
  readonly settings: KafkaConfig;
  readonly topic: string;
  readonly group: string;
}

/** What a `kafka` connection reads, and how. Its variables are left as written. */
export function sourceOf(
  { bus }: Config,
  name: string,
  connection: Settings<'kafka'>,
): KafkaSource {
  const own = bus?.kafka;
  const { brokers, ssl, sasl } = connection;
  // The bus's password goes only to the bus's brokers.
  const reach = brokers === undefined && own !== undefined ? own : kafkaConfig.parse({ brokers });
  return {
    settings: {
      ...reach,
      ssl: ssl ?? reach.ssl,
      sasl: sasl ?? reach.sasl,
      topicPrefix: '',
      createTopics: false,
    },
    topic: connection.topic,
    group: connection.group ?? `${own?.topicPrefix ?? 'interlock.'}connection.${name}`,
  };
}
