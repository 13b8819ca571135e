import { z } from 'zod';
import { access } from './access.ts';
import { modelConfig } from './model.ts';
import { sandbox } from './sandbox.ts';
import { kafka, modelZone, mongodb, qdrant } from './servers.ts';
import { longDurationMs } from './units.ts';
import { mistake } from './validate.ts';
import type { Located } from './yaml.ts';

export const CONFIG_FILE = 'interlock.yaml';
/** The proposer that needs no entry under `models`. */
export const PRECEDENT = 'precedent';

// A model's name becomes part of a topic's name.
const name = z.string().regex(/^[\w.-]{1,64}$/, 'Use up to 64 letters, digits, "_", "-" and ".".');

/** What is known here of a connection. Each type's keys are in its own folder of `connectors`. */
interface AnyConnection {
  readonly type: string;
  readonly brokers?: unknown;
}

const keys = z.strictObject({
  models: z.record(name, modelConfig, {
    error: ({ code }) =>
      code === 'invalid_type'
        ? 'Add one, such as models: { main: { provider: local } }.'
        : undefined,
  }),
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
});

type Keys<Connection> = z.output<typeof keys> & {
  readonly connections: Record<string, Connection>;
};

function checkTogether(given: Keys<AnyConnection>, context: z.RefinementCtx): void {
  const { models, bus, store, connections, alerts, model_zone: zone } = given;
  if (Object.hasOwn(models, PRECEDENT)) {
    mistake(context, `"${PRECEDENT}" is a built-in proposer.`, 'Give this model another name.', [
      'models',
      PRECEDENT,
    ]);
  }
  if (alerts !== undefined && connections[alerts.call]?.type !== 'http') {
    mistake(context, `There is no http connection "${alerts.call}".`, 'Add it under connections.', [
      'alerts',
      'call',
    ]);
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
  for (const [each, { type, brokers }] of Object.entries(connections)) {
    if (type !== 'kafka' || (brokers ?? bus) !== undefined) continue;
    mistake(
      context,
      'The connection has no brokers, and there is no bus to take them from.',
      'Add brokers: ["HOST:9092"].',
      ['connections', each],
    );
  }
}

export type Config<Connection = AnyConnection> = Keys<Connection> & {
  /** The file itself, for the parts that are compiled elsewhere. */
  readonly yaml: Located;
};

/** The whole file's schema, given that of one connection. */
export function configSchema<Connection extends AnyConnection>(
  connection: z.ZodType<Connection>,
): z.ZodType<Keys<Connection>> {
  const { models, ...rest } = keys.shape;
  const connections = z.record(name, connection).default({});
  return z.strictObject({ models, connections, ...rest }).superRefine(checkTogether);
}
