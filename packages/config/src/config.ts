import { z } from 'zod';
import { access } from './access.ts';
import { connection } from './connections.ts';
import { modelConfig } from './model.ts';
import { sandbox } from './sandbox.ts';
import { kafka, modelZone, mongodb, qdrant } from './servers.ts';
import { longDurationMs } from './units.ts';
import { mistake, validate } from './validate.ts';
import { parseYaml, type Located, type Parsed } from './yaml.ts';

export const CONFIG_FILE = 'interlock.yaml';
/** The proposer that needs no entry under `models`. */
export const PRECEDENT = 'precedent';

// A model's name becomes part of a topic's name.
const name = z.string().regex(/^[\w.-]{1,64}$/, 'Use up to 64 letters, digits, "_", "-" and ".".');

const config = z
  .strictObject({
    models: z.record(name, modelConfig, {
      error: ({ code }) =>
        code === 'invalid_type'
          ? 'Add one, such as models: { main: { provider: local } }.'
          : undefined,
    }),
    connections: z.record(name, connection).default({}),
    access: access.optional(),
    plugins: z.array(z.string()).default([]),
    retention: longDurationMs.optional(),
    alerts: z.strictObject({ call: z.string(), path: z.string().default('') }).optional(),
    gateway: z.strictObject({ max_backlog: z.int().min(1).default(100_000) }).prefault({}),
    sandbox,
    bus: z.strictObject({ kafka }).optional(),
    store: z.strictObject({ mongodb }).optional(),
    vectors: z.strictObject({ qdrant }).optional(),
    model_zone: modelZone.optional(),
  })
  .superRefine(({ models, bus, store, connections, alerts, model_zone: zone }, context) => {
    if (Object.hasOwn(models, PRECEDENT)) {
      mistake(context, `"${PRECEDENT}" is a built-in proposer.`, 'Give this model another name.', [
        'models',
        PRECEDENT,
      ]);
    }
    if (alerts !== undefined && connections[alerts.call]?.type !== 'http') {
      mistake(
        context,
        `There is no http connection "${alerts.call}".`,
        'Add it under connections.',
        ['alerts', 'call'],
      );
    }
    // The reverse is allowed here, since the model zone's file may name the bus and no store.
    if (store !== undefined && bus === undefined) {
      mistake(
        context,
        'A MongoDB store needs a Kafka bus.',
        'Add bus: { kafka: { brokers: [...] } }, or remove store.',
        ['store'],
      );
    }
    if (zone !== undefined && bus === undefined) {
      mistake(
        context,
        'The model zone needs a Kafka bus.',
        'Add bus: { kafka: { brokers: [...] } }, or remove model_zone.',
        ['model_zone'],
      );
    }
    for (const [each, given] of Object.entries(connections)) {
      if (given.type !== 'kafka' || (given.brokers ?? bus) !== undefined) continue;
      mistake(
        context,
        'The connection has no brokers, and there is no bus to take them from.',
        'Add brokers: ["HOST:9092"].',
        ['connections', each],
      );
    }
  });

export type Config = z.output<typeof config> & {
  /** The file itself, for the parts that are compiled elsewhere. */
  readonly yaml: Located;
};

/** Leaves every `${NAME}` as written: only the service that needs a value reads the environment. */
export function parseConfig(text: string): Parsed<Config> {
  const yaml = parseYaml(CONFIG_FILE, text);
  return yaml.ok ? configFrom(yaml.value) : yaml;
}

export function configFrom(yaml: Located): Parsed<Config> {
  const parsed = validate(config, yaml);
  return parsed.ok ? { ...parsed, value: { ...parsed.value, yaml } } : parsed;
}
