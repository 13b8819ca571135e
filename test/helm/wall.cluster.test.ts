import { BlockList } from 'node:net';
import { beforeAll, describe, expect, it } from 'vitest';
import { render } from './render.ts';
import { project, projectWith, to, withOidc } from './values.ts';

let chart;
beforeAll(async () => void (chart = await render(project)));

const byWorkload = ({ workloads }, read) =>
  Object.fromEntries(workloads.map((each) => [each.pool ?? each.component, read(each)]));

const words = (list) => [...new Set(list)].sort().join(' ');

function nameOf({ ipBlock, podSelector, namespaceSelector }) {
  if (ipBlock !== undefined) return 'internet';
  return Object.values((podSelector ?? namespaceSelector).matchLabels)[0];
}

const paths = ({ policies }, direction) =>
  words(
    policies
      .flatMap(({ spec }) => spec[direction] ?? [])
      .flatMap(({ to, from, ports }) =>
        (to ?? from).flatMap((peer) => ports.map(({ port }) => `${nameOf(peer)}:${port}`)),
      ),
  );

const secretsIn = ({ env }) => env.flatMap(({ valueFrom }) => valueFrom?.secretKeyRef.name ?? []);

describe('the network', () => {
  it('is denied in both directions to every pod of the release', () => {
    const deny = chart.named('NetworkPolicy', 'interlock-deny');

    expect(deny.spec).toEqual({
      podSelector: expect.anything(),
      policyTypes: ['Ingress', 'Egress'],
    });
    for (const { policies, name } of chart.workloads)
      expect(policies).toEqual([deny, chart.named('NetworkPolicy', name)]);
  });

  it('lets each pod reach only what it needs', () => {
    const trusted = 'collector:4318 kafka:9092 kube-dns:53 mongodb:27017';

    expect(byWorkload(chart, (each) => paths(each, 'egress'))).toEqual({
      main: 'internet:443 kafka:9092 kube-dns:53',
      'Qwen_2.5': 'kafka:9092 kube-dns:53 vllm:8000',
      gateway: `${trusted} partner:9092`,
      router: `${trusted} qdrant:6333`,
      context: `${trusted} orders:5432 qdrant:6333 shop:9000`,
      validator: trusted,
      voter: trusted,
      committer:
        'collector:4318 kafka:9092 kube-dns:53 mail:587 mongodb:27017 orders:5432 shop:9000',
      job: `${trusted} qdrant:6333`,
    });
  });

  it('lets in Prometheus, and clients at the gateway alone', () => {
    const { gateway, job, ...rest } = byWorkload(chart, (each) => paths(each, 'ingress'));

    expect(chart.named('NetworkPolicy', 'interlock-gateway').spec.ingress[0].from).toContainEqual({
      podSelector: { matchLabels: { 'interlock-client': 'true' } },
    });
    expect([gateway, job]).toEqual(['prometheus:7400 true:7400', '']);
    expect(words(Object.values(rest))).toBe('prometheus:7400');
  });

  it('keeps private and link-local addresses out of the internet', () => {
    const { ipBlock } = chart.pool('main').policies[1].spec.egress.at(-1).to[0];
    const excepted = new BlockList();
    for (const [address, bits] of ipBlock.except.map((each) => each.split('/')))
      excepted.addSubnet(address, Number(bits));

    for (const address of ['10.96.0.1', '172.31.0.1', '192.168.0.1', '100.100.0.1', '169.254.0.1'])
      expect(excepted.check(address)).toBe(true);
    expect(excepted.check('203.0.113.7')).toBe(false);
  });

  it('takes an empty list for no one, where Kubernetes would take it for everyone', async () => {
    const closed = await render({
      models: { main: { config: { provider: 'local' }, egress: [] } },
      metrics: { from: [] },
      networkPolicy: { clients: [] },
    });

    expect(closed.all('NetworkPolicy').filter(({ spec }) => 'ingress' in spec)).toEqual([]);
    expect(paths(closed.pool('main'), 'egress')).toBe('kafka:9092 kube-dns:53');
  });
});

describe('secrets', () => {
  it('go only to the pods that need them', () => {
    const trusted = 'interlock-mongodb interlock-services';

    expect(byWorkload(chart, ({ containers }) => words(containers.flatMap(secretsIn)))).toEqual({
      main: 'interlock-model-main main-key',
      'Qwen_2.5': `${chart.pool('Qwen_2.5').name} qwen-key`,
      gateway: `${trusted} interlock-tokens otlp partner-key`,
      router: `${trusted} otlp qdrant-key`,
      context: `${trusted} orders-url otlp qdrant-key shop-token`,
      validator: `${trusted} otlp`,
      voter: `${trusted} otlp`,
      committer: `${trusted} mail-password orders-url otlp shop-secret shop-token`,
      job: 'interlock-admin interlock-mongodb otlp qdrant-key',
    });
    expect(chart.all('Secret')).toEqual([]);
  });

  it("stay out of the model zone when it is given the collector's path", async () => {
    const open = await render(projectWith(({ telemetry }) => (telemetry.modelZone = true)));

    const pool = open.pool('main');
    expect(paths(pool, 'egress')).toContain('collector:4318');
    expect(pool.containers[0].env).toContainEqual(project.telemetry.env[0]);
    expect(secretsIn(pool.containers[0])).not.toContain('otlp');
  });

  it("keep the admin's login from the container that loads plugins", () => {
    const [provision, deploy] = chart.service('job').containers;

    expect([provision.image, deploy.image]).toEqual(['interlock:0.1.0', 'support:one']);
    expect(secretsIn(provision)).toContain('interlock-admin');
    expect(secretsIn(deploy)).not.toContain('interlock-admin');
  });

  it("give each pod its own client certificate, and the authority's alone of its Secret", async () => {
    const tls = { enabled: true, caSecret: { name: 'authority' } };
    const secure = await render({ ...project, kafka: { authentication: 'mtls', tls } });
    const mounted = ({ pod }) =>
      pod.volumes
        .find(({ name }) => name === 'kafka')
        .projected.sources.map(
          ({ secret }) => `${secret.name} ${secret.items.map(({ key }) => key)}`,
        );
    const mountsIt = ({ volumeMounts }) => volumeMounts.some(({ name }) => name === 'kafka');

    expect(byWorkload(secure, mounted)).toMatchObject({
      main: ['authority ca.crt', 'interlock-model-main tls.crt,tls.key'],
      voter: ['authority ca.crt', 'interlock-services tls.crt,tls.key'],
      job: ['authority ca.crt', 'interlock-admin tls.crt,tls.key'],
    });
    expect(secure.service('job').containers.map(mountsIt)).toEqual([true, false]);
    expect(secure.acls[0].principal).toBe('User:CN=interlock-services');
  });
});

it('gives a pool its own volumes, identity and paths, and none of the defaults', async () => {
  const grants = (name) => ({
    volumes: [{ name, csi: { driver: 'secrets-store.csi.k8s.io' } }],
    volumeMounts: [{ name, mountPath: `/${name}` }],
    serviceAccountAnnotations: { [name]: 'role' },
    extraEgress: to(name, 8200),
  });
  const config = { provider: 'local' };
  const { workloads, named } = await render({
    defaults: grants('for-trusted'),
    models: { bare: { config }, own: { config, ...grants('for-pool') } },
  });
  const held = ({ name, pod, policies }) =>
    JSON.stringify([pod, policies, named('ServiceAccount', name)]).match(/(?<=")for-\w+/g);

  expect(byWorkload({ workloads }, held)).toMatchObject({
    bare: null,
    own: Array(4).fill('for-pool'),
    voter: Array(4).fill('for-trusted'),
  });
});

it("gives the project's image only to the services that run plugins", () => {
  const withProject = chart.workloads.filter(
    ({ pod }) => pod.containers[0].image === 'support:one',
  );

  expect(words(withProject.map(({ component }) => component))).toBe(
    'committer context gateway job validator',
  );
  expect(Object.keys(chart.pool('main').files)).toEqual(['interlock.yaml']);
  expect(chart.pool('main').containers[0].volumeMounts[0].mountPath).toBe('/project');
});

it.each([
  [false, 'job'],
  [true, 'committer context gateway job validator'],
])('with no plugins and scenesInCode %s, gives it to: %s', async (scenesInCode, expected) => {
  const values = { ...projectWith(({ config }) => delete config.plugins), scenesInCode };
  const { workloads } = await render(values);
  const withProject = workloads.filter(({ pod }) => pod.containers[0].image === 'support:one');
  expect(words(withProject.map(({ component }) => component))).toBe(expected);
});

it('gives each pod that runs DuckDB the room to spill', () => {
  const roomy = chart.workloads.filter(({ pod }) =>
    pod.volumes.some(({ name, emptyDir }) => name === 'tmp' && emptyDir.sizeLimit === '12Gi'),
  );

  expect(words(roomy.map(({ component }) => component))).toBe(
    'committer context gateway job validator',
  );
  for (const { pod } of roomy)
    expect(pod.containers[0].volumeMounts).toContainEqual({ name: 'tmp', mountPath: '/tmp' });
});

it('lets a pool read its own prompts and write its own proposals, and nothing else', () => {
  const qwen = `User:${chart.pool('Qwen_2.5').name}`;

  expect(
    chart.acls.map(
      (acl) => `${acl.principal} ${acl.operations} ${acl.pattern} ${acl.resource} ${acl.name}`,
    ),
  ).toEqual([
    'User:interlock-services Read,Write,Describe prefixed topic interlock.',
    'User:interlock-services Read,Describe prefixed group interlock.',
    'User:interlock-services Read literal topic tickets',
    `${qwen} Read literal topic interlock.prompts.Qwen_2.5`,
    `${qwen} Read literal group interlock.prompts.Qwen_2.5`,
    `${qwen} Write literal topic interlock.proposals.Qwen_2.5`,
    'User:interlock-model-main Read literal topic interlock.prompts.main',
    'User:interlock-model-main Read literal group interlock.prompts.main',
    'User:interlock-model-main Write literal topic interlock.proposals.main',
  ]);
  expect(JSON.parse(chart.service('job').files['acls.json'])).toEqual(chart.acls);
});

it.each([
  ['internet:443', {}, []],
  ['keycloak:8443', { issuer: 'https://keycloak:8443/realms/a' }, to('keycloak', 8443)],
])('gives only the gateway the secret for sign-in, and a path to %s', async (path, more, oidc) => {
  const values = withOidc(more);
  values.config.access.tokens = [];
  const models = { main: { config: { provider: 'local' }, egress: [] } };
  const { workloads } = await render({ ...values, models, networkPolicy: { oidc } });
  const those = (isSo) => workloads.filter(isSo).map(({ component }) => component);

  expect(those((each) => paths(each, 'egress').includes(path))).toEqual(['gateway']);
  expect(those(({ containers }) => containers.flatMap(secretsIn).includes('oidc-secret'))).toEqual([
    'gateway',
  ]);
});
