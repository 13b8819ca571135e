import { CONNECTIONS, EVENT } from './connections.ts';
import { SERVERS } from './servers.ts';
import { duration, either, list, mapping, named, number, object, oneOf } from './shapes.ts';
import { rate, ref, SCALARS, section, text, whole } from './shapes.ts';

const price = object({
  'input!': [number(0), 'For a million tokens of prompt.'],
  'output!': [number(0), 'For a million tokens of answer.'],
});

const model = object({
  'provider!': [
    oneOf('openai', 'anthropic', 'ollama', 'local'),
    '`openai` is any compatible server, and `local` runs [in process](local-models.md).',
  ],
  model: [text, 'The name, as the provider spells it. Only `local` may leave it out.'],
  base_url: [
    text,
    "The server. A bare host gets the provider's usual path. A query is kept, and `user:password@` is sent as Basic authentication.",
  ],
  api_key: [
    text,
    "Sent in a header. It is hidden in every message, as are a URL's login and query.",
  ],
  temperature: [
    { ...number(0, 2), type: ['number', 'null'] },
    '`null` sends none. A model that is known to refuse it gets none anyway.',
    0.1,
  ],
  context_tokens: [whole(256), 'The budget for a prompt and its answer.'],
  concurrency: [whole(1, 4_096), 'Calls in flight in one process. The rest wait in order.'],
  rate_limit: [rate, 'No window of that length holds more calls, retries included.'],
  timeout: [duration, 'For one call, up to its last token.'],
  schema_dialect: [
    oneOf('strict', 'full', 'none'),
    "How the answer's schema [is sent](models.md#schema-dialects).",
  ],
  confidence: [
    oneOf('logprobs', 'stated', 'agreement'),
    'How [confidence](confidence.md) is measured. Left out, it is measured only for a scene with a ceiling.',
  ],
  samples: [whole(2, 20), 'The answers that `agreement` compares, the first included.', 5],
  price: [price, 'In any one currency, for [costs and budgets](costs.md).'],
  params: [
    mapping,
    "Further fields for the request, such as `reasoning_effort: high`. Objects merge with Interlock's one level deep, and `null` removes a field.",
  ],
});

const ROLES = ['submit', 'read', 'review', 'admin'];

const token = object({
  'name!': [text, 'Rulings are recorded under it.'],
  'token!': [text, 'The secret, such as `${OPS_TOKEN}`.'],
  'roles!': [list(oneOf(...ROLES)), 'What it [may do](api.md#tokens).'],
});

const oidc = object({
  'issuer!': [text, "As the provider's discovery document spells it: https, unless on loopback."],
  'client_id!': [text, 'From the registration.'],
  client_secret: [text, 'Always a `${NAME}`. Leave it out for a public client.'],
  scopes: [
    list(text),
    'Asked for beside `openid`. Some providers send groups only for a scope of their own.',
    ['email', 'profile'],
  ],
  roles_claim: [
    text,
    'A claim that holds a text or a list: its name, or a dotted path such as `realm_access.roles`.',
    'groups',
  ],
  'roles!': [
    { ...named(list(text)), propertyNames: oneOf(...ROLES) },
    'For each role, the values of that claim which give it. A person with no role cannot sign in.',
  ],
  name_claim: [
    text,
    'Names the person. If it is missing, or is an address marked unverified, `sub` takes its place.',
    'email',
  ],
});

const access = object({
  tokens: [list(token), 'With none, and no `oidc`, the first gateway makes one.'],
  oidc: [oidc, 'Single sign-on by [OpenID Connect](sign-in.md#openid-connect).'],
  url: [text, 'Where browsers reach the console.'],
  session_lifetime: [duration, 'How long a sign-in lasts, if not 12 hours.'],
});

const runner = (name) => [{ const: name }, 'Where jobs run.'];
const concurrency = [whole(1, 256), 'The jobs that one process has under way.', 2];
const processes = [whole(8, 65_536), 'The most that a job may have, threads included.', 512];

const sandbox = either(
  object({
    runner: runner('bubblewrap'),
    folders: [list(text), 'Whole paths of toolchains, which jobs may read.'],
    disk_mb: [whole(1, 1_048_576), 'For one job, its code included.', 1_024],
    processes,
    concurrency,
  }),
  object({
    runner: runner('command'),
    'command!': [list(text, 1), 'Your own wrapper, such as `docker run`, with its arguments.'],
    concurrency,
  }),
  object({
    runner: runner('url'),
    'url!': [text, 'The address of `interlock serve sandbox`.'],
    concurrency,
  }),
  object({ 'runner!': runner('container'), processes }),
  object({ 'runner!': runner('none') }),
);

const alerts = object({
  'call!': [text, 'An `http` connection.'],
  path: [text, "Follows the connection's `url`."],
});

const gateway = object({
  max_backlog: [whole(1), 'With this many tasks running, new ones are refused.', 100_000],
});

const zone = object({
  unreachable: [list(text, undefined, 100), '`HOST:PORT` addresses that `doctor` must not reach.'],
});

const root = object({
  'models!': [named(ref('model')), 'Each has its own pool of calls.'],
  connections: [
    named(either(...Object.keys(CONNECTIONS).map(ref))),
    'The [outside systems](connections.md) that bring tasks in, or that scenes read and write.',
  ],
  plugins: [list(text), 'TypeScript files with [your own checks, tools and effects](plugins.md).'],
  access: [ref('access'), 'Who may use the API and the console.'],
  gateway: [gateway, "The API's [limits](api.md#limits)."],
  alerts: [alerts, 'Where [alerts](effects.md#alerts) are sent.'],
  retention: [duration, 'Decided tasks are [erased](privacy.md#retention) after this long.'],
  sandbox: [ref('sandbox'), 'Where compilers and linters run.'],
  bus: [ref('bus'), 'With `store`, it makes the project a [cluster](cluster.md).'],
  store: [ref('store'), "A cluster's journals, facts and scenes."],
  vectors: [ref('vectors'), "A cluster's vector index. Without it, each replica keeps its own."],
  model_zone: [zone, 'Marks a file that is for [inference alone](commands.md#in-the-model-zone).'],
});

export const CONFIG = {
  ...section(
    'interlock.yaml',
    "A project's settings. In a text, `${NAME}` reads the environment, and only in the service that needs the value.",
    root,
  ),
  definitions: {
    model: section('A model', 'Some [defaults](models.md#defaults) depend on the provider.', model),
    access: section('Access', '[Sign-in](sign-in.md) says how people use it.', access),
    sandbox: section('Sandbox', 'Each form is a [runner](sandbox.md#runners).', sandbox),
    ...CONNECTIONS,
    event: EVENT,
    ...SERVERS,
    expression: SCALARS.expression,
    duration: SCALARS.duration,
    rate: SCALARS.rate,
  },
};
