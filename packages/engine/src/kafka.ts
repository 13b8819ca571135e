import type { Site } from '@interlock/project/site';
import { resolve } from 'node:path';
import type { Bus } from '@interlock/bus';
import { resolveSettings, type KafkaConfig } from '@interlock/config';
import type { Lifetime } from '@interlock/base/lifetime';

export interface KafkaPlace extends Pick<Site, 'root' | 'host'> {
  /** Where the settings stand in interlock.yaml. */
  readonly place: string;
  readonly group?: string;
  readonly from?: 'earliest' | 'latest';
}

/** The settings with their variables read and their files located. */
export function resolveKafka(given: KafkaConfig, { root, host, place }: KafkaPlace): KafkaConfig {
  const { brokers, ssl, ...rest } = resolveSettings(place, given, host.env);
  const located = (path: string | undefined): string | undefined => path && resolve(root, path);
  return {
    ...rest,
    brokers: brokers.flatMap((each) => each.split(',')).map((each) => each.trim()),
    ssl:
      typeof ssl === 'object'
        ? { ca: located(ssl.ca), cert: located(ssl.cert), key: located(ssl.key) }
        : ssl,
  };
}

/** The caller closes it. */
export async function openKafka(
  life: Lifetime,
  given: KafkaConfig,
  { root, host, place, ...reading }: KafkaPlace,
): Promise<Bus> {
  const config = resolveKafka(given, { root, host, place });
  const { openKafkaBus } = await import('@interlock/bus/kafka');
  return openKafkaBus(config, { ...reading, onFailure: life.fail, onNotice: host.warn });
}

export async function openClusterBus(
  life: Lifetime,
  { root, host }: Site,
  config: KafkaConfig,
): Promise<Bus> {
  const bus = await openKafka(life, config, { root, host, place: 'bus.kafka' });
  life.onClose('bus', () => bus.close());
  return bus;
}
