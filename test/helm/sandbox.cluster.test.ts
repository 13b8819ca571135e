import { resolveSettings } from '@interlock/config';
import { parseConfig } from '@interlock/project/config';
import { beforeAll, describe, expect, it } from 'vitest';
import { render, selects } from './render.ts';
import { to, withSandbox } from './values.ts';

const configOf = ({ files }) => parseConfig(files['interlock.yaml']).value;

describe('the sandbox', () => {
  let chart, sandbox;
  beforeAll(async () => {
    chart = await render({
      ...withSandbox,
      kafka: { authentication: 'mtls', tls: { enabled: true, caSecret: { name: 'ca' } } },
      metrics: { serviceMonitor: { enabled: true } },
      defaults: {
        scaling: { mode: 'keda' },
        env: [{ name: 'KEY', value: 'lent' }],
        volumes: [{ name: 'keys', secret: { secretName: 'keys' } }],
        volumeMounts: [{ name: 'keys', mountPath: '/keys' }],
        extraEgress: to('proxy', 3128),
        podLabels: { identity: 'lent' },
        podAnnotations: { inject: 'lent' },
        serviceAccountAnnotations: { role: 'lent' },
      },
    });
    sandbox = chart.service('sandbox');
  });

  it('has no secret, token or identity, whatever the other pods get', () => {
    const account = chart.named('ServiceAccount', sandbox.pod.serviceAccountName);

    expect(JSON.stringify([sandbox.object, account])).not.toMatch(/secret|lent/i);
    expect(sandbox.pod.automountServiceAccountToken).toBe(false);
    expect(sandbox.containers).toMatchObject([{ env: [], image: 'toolchains:one' }]);
    expect(sandbox.files['interlock.yaml'].match(/^\w+/gm)).toEqual(['models', 'sandbox']);
    expect(configOf(sandbox).sandbox).toEqual({ runner: 'container', processes: 512 });
    expect(JSON.stringify(chart.acls)).not.toContain('sandbox');
  });

  it('can write only to a bounded /tmp', () => {
    expect(sandbox.containers[0].securityContext.readOnlyRootFilesystem).toBe(true);
    expect(sandbox.containers[0].volumeMounts).toEqual([
      { name: 'config', mountPath: '/project', readOnly: true },
      { name: 'tmp', mountPath: '/tmp' },
    ]);
    expect(sandbox.containers[0].terminationMessagePath).toBe('/root/termination-log');
    expect(sandbox.pod.volumes[1].emptyDir).toEqual({ medium: 'Memory', sizeLimit: '1Gi' });
  });

  it('reaches nothing, and only the validator and the committer reach it', () => {
    const specs = sandbox.policies.map(({ spec }) => spec);
    const isAmong = (peers, { labels }) =>
      peers.some(
        (peer) => Object.keys(peer).join() === 'podSelector' && selects(peer.podSelector, labels),
      );
    const admitted = specs.flatMap(({ ingress = [] }) => ingress.flatMap(({ from }) => from));
    const allowed = ({ policies }) =>
      policies.flatMap(({ spec }) => spec.egress ?? []).flatMap((rule) => rule.to);
    const where = (isSo) => chart.workloads.filter(isSo).map(({ component }) => component);

    expect(specs.map(({ policyTypes, egress }) => [policyTypes, egress])).toEqual(
      Array(2).fill([['Ingress', 'Egress'], undefined]),
    );
    expect(admitted).toHaveLength(2);
    expect(where((each) => isAmong(admitted, each))).toEqual(['validator', 'committer']);
    expect(where((each) => isAmong(allowed(each), sandbox))).toEqual(['validator', 'committer']);
  });

  it('is found by its callers, scales on CPU, and is not scraped', () => {
    const [{ relabelings }] = chart.all('ServiceMonitor')[0].spec.endpoints;

    for (const caller of ['validator', 'committer'])
      expect(configOf(chart.service(caller)).sandbox.url).toBe(
        'http://interlock-sandbox.interlock.svc:7400',
      );
    expect(chart.named('Service', 'interlock-sandbox').spec.selector).toEqual(sandbox.labels);
    expect(chart.named('HorizontalPodAutoscaler', sandbox.name).spec.minReplicas).toBe(2);
    expect(relabelings[0]).toMatchObject({ action: 'drop', regex: 'sandbox' });
  });

  it('is off by default, and then nothing is run beside the secrets', async () => {
    const plain = await render();

    expect(plain.service('sandbox')).toBeUndefined();
    expect(configOf(plain.service('validator')).sandbox).toEqual({ runner: 'none' });
  });

  it.concurrent.each([
    [{ sandbox: { enabled: true } }, 'Set sandbox.image'],
    [{ ...withSandbox, projectImage: withSandbox.sandbox.image }, 'would run projectImage'],
    [{ ...withSandbox, networkPolicy: { enabled: false } }, 'Only a NetworkPolicy keeps'],
    [{ sandbox: { ...withSandbox.sandbox, extraEgress: to('proxy', 3128) } }, 'extraEgress'],
  ])('refuses values that would open it (%#)', async (values, words) => {
    await expect(render(values)).rejects.toThrow(words);
  });
});

describe('a forge, a help desk and webhooks', () => {
  const connections = {
    forge: {
      type: 'github',
      app: { id: 1, private_key: '${APP}' },
      webhook_secret: '${FORGE_HOOK}',
    },
    tea: {
      type: 'gitea',
      url: 'https://git.example.com',
      token: '${TEA}',
      webhook_secret: '${TEA_HOOK}',
    },
    desk: {
      type: 'zendesk',
      url: 'https://acme.zendesk.com',
      client_id: 'bot',
      client_secret: '${DESK}',
      webhook_secret: '${DESK_HOOK}',
    },
    inbound: { type: 'http', secret: '${INBOUND}' },
    both: {
      type: 'http',
      url: 'https://shop.example.com',
      headers: { Authorization: '${SHOP}' },
      secret: '${BOTH}',
      scene: 'triage',
    },
  };
  const names = 'APP BOTH DESK DESK_HOOK FORGE_HOOK INBOUND SHOP TEA TEA_HOOK'.split(' ');
  const secrets = Object.fromEntries(names.map((key) => [key, { name: 'outside', key }]));

  it('give each secret only to the services that use it', async () => {
    const { workloads } = await render({ config: { connections }, secrets });

    const held = workloads.flatMap((each) => {
      const own = names.filter((name) => each.containers[0].env.some((set) => set.name === name));
      return own.length === 0 ? [] : [[each.component, own.join(' ')]];
    });
    expect(Object.fromEntries(held)).toEqual({
      gateway: 'APP BOTH DESK DESK_HOOK FORGE_HOOK INBOUND TEA TEA_HOOK',
      context: 'APP DESK SHOP TEA',
      committer: 'APP BOTH DESK SHOP TEA',
    });
    // A service that lacks one variable of a connection cannot use it at all.
    for (const each of workloads.filter(({ component }) => component !== 'job')) {
      const env = Object.fromEntries(each.containers[0].env.map(({ name }) => [name, 'set']));
      const resolved = resolveSettings('connections', configOf(each).connections, env);
      expect(JSON.stringify(resolved)).not.toContain('${');
    }
  });

  it("open the way to GitHub's own API, which needs no url", async () => {
    const { workloads } = await render({
      config: { connections: { forge: connections.forge } },
      secrets,
    });

    const online = workloads.filter(
      ({ policies, pool }) => !pool && JSON.stringify(policies).includes('0.0.0.0/0'),
    );
    expect(online.map(({ component }) => component)).toEqual(['gateway', 'context', 'committer']);
  });

  it.concurrent.each([
    ['token', { token: 'plain' }],
    ['webhook_secret', { webhook_secret: 'plain' }],
    ['app.private_key', { app: { id: 1, private_key: 'plain' } }],
  ])('refuse a %s that is written out', async (key, given) => {
    const config = { connections: { forge: { type: 'github', ...given } } };

    await expect(render({ config })).rejects.toThrow(`forge.${key} holds a secret`);
  });
});
