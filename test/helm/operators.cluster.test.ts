import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseConfig } from '@interlock/project/config';
import { beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { needsOf } from '../../packages/engine/src/doctor/needs.ts';
import { render, selects } from './render.ts';
import { CHART, helm, valueFlags } from './tools.ts';
import { EXAMPLES } from './values.ts';

let chart;
beforeAll(async () => {
  const services = { voter: { scaling: { lag: 2_000_000 } } };
  chart = await render({ services }, { files: EXAMPLES });
});

it("passes Helm's lint", async () => {
  expect(await helm(['lint', '--strict', CHART, ...valueFlags(EXAMPLES)])).toContain(
    '0 chart(s) failed',
  );
});

describe('KEDA', () => {
  const lagsOf = ({ spec }) =>
    Object.fromEntries(
      spec.triggers.map(({ metadata }) => [metadata.topic, metadata.lagThreshold]),
    );

  it('scales all but the gateway, and nothing else sets their replicas', () => {
    const targets = (kind) => chart.all(kind).map(({ spec }) => spec.scaleTargetRef.name);

    expect(targets('HorizontalPodAutoscaler')).toEqual(['interlock-gateway']);
    expect(['interlock-gateway', ...targets('ScaledObject')]).toEqual(
      chart.all('Deployment').map(({ metadata }) => metadata.name),
    );
    expect(chart.all('Deployment').filter(({ spec }) => 'replicas' in spec)).toEqual([]);
  });

  it('watches every topic that a service reads, in its own group', () => {
    for (const { metadata, spec } of chart.all('ScaledObject')) {
      const { component, pool, files } = chart.workloads.find(({ name }) => name === metadata.name);
      const { consumes } = needsOf(parseConfig(files['interlock.yaml']).value, [component], [pool]);
      const topics = [...consumes, ...(pool === undefined ? [] : [`waiting.${pool}`])];

      expect(spec.triggers.map(({ metadata }) => [metadata.topic, metadata.consumerGroup])).toEqual(
        topics.sort().map((topic) => [`interlock.${topic}`, `interlock.${topic}`]),
      );
    }
    expect(lagsOf(chart.named('ScaledObject', 'interlock-voter'))).toEqual({
      'interlock.verdicts': '2000000',
    });
  });

  it('scales a pool on the backlog that waits for it, a replica for each concurrency', () => {
    expect(lagsOf(chart.named('ScaledObject', 'interlock-model-small'))).toEqual({
      'interlock.prompts.small': '32',
      'interlock.waiting.small': '32',
    });
  });

  it('has a login of its own, which reads no message', () => {
    const [{ spec }] = chart.all('TriggerAuthentication');
    const rights = chart.acls.filter(({ principal }) => principal === 'User:interlock-scaler');

    expect(spec.secretTargetRef).toEqual([
      { parameter: 'ca', name: 'kafka-cluster-ca-cert', key: 'ca.crt' },
      { parameter: 'password', name: 'interlock-scaler', key: 'password' },
    ]);
    expect(chart.named('ConfigMap', spec.configMapTargetRef[0].name).data.username).toBe(
      'interlock-scaler',
    );
    expect(rights.map(({ resource, operations }) => `${operations} ${resource}`)).toEqual([
      'Describe topic',
      'Describe group',
    ]);
  });
});

it("gives Strimzi's users the same ACLs, which the job then leaves alone", () => {
  const acls = chart.all('KafkaUser').flatMap(({ metadata, spec }) =>
    spec.authorization.acls.map(({ resource, operations }) => ({
      principal: `User:${metadata.name}`,
      resource: resource.type,
      name: resource.name,
      pattern: { prefix: 'prefixed', literal: 'literal' }[resource.patternType],
      operations,
    })),
  );

  expect(acls).toEqual(chart.acls);
  expect(chart.service('job').containers[0].args).toEqual(['provision']);
});

it('has Prometheus scrape each pod once, and gives it the alert rules', () => {
  const [monitor] = chart.all('ServiceMonitor');
  const services = chart
    .all('Service')
    .filter(({ metadata }) => selects(monitor.spec.selector, metadata.labels));

  expect(services).toHaveLength(1);
  expect(services[0].spec.ports[0].name).toBe(monitor.spec.endpoints[0].port);
  expect(chart.workloads[0].labels).toMatchObject(services[0].spec.selector);
  expect(chart.all('PrometheusRule')[0].spec).toEqual(
    parse(readFileSync(join(CHART, 'files/alerts.yaml'), 'utf8')),
  );
});

it('routes the API, the console and gRPC to the gateway, and not its metrics', () => {
  const routes = chart
    .all('Ingress')
    .flatMap(({ spec }) => spec.rules[0].http.paths)
    .map(({ path, pathType, backend }) => `${pathType} ${path} ${backend.service.name}`);

  expect(routes).toEqual([
    'Prefix /v1 interlock-gateway',
    'Exact /openapi.json interlock-gateway',
    'Exact / interlock-gateway',
    'Prefix /assets interlock-gateway',
    'Prefix /auth interlock-gateway',
    'Prefix /interlock.v1.TaskService interlock-grpc',
  ]);
  expect(chart.named('Service', 'interlock-grpc').spec.selector).toEqual(
    chart.service('gateway').labels,
  );
  expect(JSON.stringify(chart.service('gateway').policies[1].spec.ingress)).toContain('traefik');
});
