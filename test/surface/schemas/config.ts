import { configSchema } from '@interlock/config';
import { connection, DEFINITIONS } from '@interlock/connectors/settings';
import { laidOut } from './layout.ts';
import { SCENE } from './scene.ts';

export const CONFIG = laidOut(configSchema(connection), {
  title: 'interlock.yaml',
  description:
    "A project's settings. In a text, `${NAME}` reads the environment, and only in the service that needs the value.",
  definitions: {
    model: {
      title: 'A model',
      description: 'Some [defaults](models.md#defaults) depend on the provider.',
    },
    access: { title: 'Access', description: '[Sign-in](sign-in.md) says how people use it.' },
    sandbox: { title: 'Sandbox', description: 'Each form is a [runner](sandbox.md#runners).' },
    ...Object.fromEntries([...DEFINITIONS.keys()].map((type) => [type, { title: type }])),
    event: {
      title: 'A line of events',
      description: 'An event that no line takes is acknowledged and dropped.',
    },
    bus: { page: 'kafka.md#settings' },
    ssl: { page: 'kafka.md#settings' },
    sasl: { page: 'kafka.md#settings' },
    store: { page: 'stores.md' },
    vectors: { page: 'stores.md' },
    // This loader takes any JSON for one, and leaves it to the scenes' compiler.
    expression: SCENE.definitions.expression,
  },
});
