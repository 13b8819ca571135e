import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { needsOf } from '../../packages/engine/src/doctor/needs.ts';
import { readAcls } from '../../packages/engine/src/provision/acl-file.ts';
import { SERVICES } from '../../packages/engine/src/serve/names.ts';
import { parseConfig } from '@interlock/project/config';
import { ROOT } from '../support/project.ts';
import { condaTool } from './dockerfile.ts';

let services, networks;

function composed(...flags) {
  const args = ['-f', join(ROOT, 'deploy/compose.yaml'), ...flags, 'config', '--format', 'json'];
  return JSON.parse(execFileSync(condaTool('docker-compose'), args, { encoding: 'utf8' }));
}
beforeAll(() => void ({ services, networks } = composed()));

const namesWhere = (isSo, among = services) =>
  Object.keys(among).filter((name) => isSo(among[name]));
const sourceOf = (service, path) =>
  services[service].volumes.find(({ target }) => target === path).source;
const textOf = (service, path) => readFileSync(sourceOf(service, path), 'utf8');
const configOf = (service) => parseConfig(textOf(service, '/project/interlock.yaml')).value;

it('runs each service alone, locked down, and only once the jobs are done', () => {
  for (const name of SERVICES) {
    expect(services[name]).toMatchObject({
      command: expect.arrayContaining(['serve', name, '0.0.0.0', '7400']),
      read_only: true,
      cap_drop: ['ALL'],
      stop_grace_period: '30s',
      depends_on: {
        [name === 'inference' ? 'provision' : 'deploy']: {
          condition: 'service_completed_successfully',
        },
      },
    });
  }
});

it('lets the model zone meet Kafka and nothing else, unless it is to be scraped', () => {
  const isInZone = (service) => 'model-zone' in (service.networks ?? {});

  expect(Object.keys(services.inference.networks)).toEqual(['model-zone']);
  expect(networks['model-zone'].internal).toBe(true);
  expect(namesWhere(isInZone)).toEqual(['inference', 'kafka']);
  expect(namesWhere(isInZone, composed('--profile', 'scrape-zone').services)).toEqual([
    'inference',
    'kafka',
    'zone-relay',
  ]);
});

it('gives the model zone its own file, its model and its own password, and no more', () => {
  const { volumes, tmpfs, environment } = services.inference;
  const zone = configOf('inference');
  const addressOf = (name) => services[name].networks.trusted.ipv4_address;

  expect(volumes.map(({ target, read_only }) => [target, read_only])).toEqual([
    ['/project/interlock.yaml', true],
    ['/run/secrets/pool-main', true],
    ['/models', true],
  ]);
  expect(tmpfs).toEqual(['/tmp', '/opt/interlock/examples']);
  expect(Object.keys(environment)).toEqual(['HF_HUB_OFFLINE', 'INTERLOCK_CACHE']);
  expect([zone.store, zone.vectors, zone.access]).toEqual([undefined, undefined, undefined]);
  expect(zone.model_zone.unreachable).toEqual([
    `${addressOf('mongodb')}:27017`,
    `${addressOf('qdrant')}:6333`,
  ]);
  for (const other of ['context', 'download']) expect(configOf(other).models).toEqual(zone.models);
});

it('lets the sandbox meet its two callers and nothing else, with no secret', () => {
  const all = composed('--profile', 'sandbox');
  const { sandbox } = all.services;

  expect(namesWhere((each) => 'sandbox' in (each.networks ?? {}), all.services)).toEqual([
    'committer',
    'sandbox',
    'validator',
  ]);
  expect([Object.keys(sandbox.networks), all.networks.sandbox.internal]).toEqual([
    ['sandbox'],
    true,
  ]);
  expect(sandbox).toMatchObject({ read_only: true, cap_drop: ['ALL'], entrypoint: ['interlock'] });
  expect([sandbox.environment, sandbox.init, sandbox.ports]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(sandbox.volumes).toMatchObject([{ target: '/project/interlock.yaml', read_only: true }]);
  expect(parseConfig(readFileSync(sandbox.volumes[0].source, 'utf8')).value.sandbox.runner).toBe(
    'container',
  );
});

it.each([
  ['secret-admin', ['kafka', 'provision']],
  ['secret-pool-main', ['inference', 'kafka']],
  ['secret-api', ['gateway']],
])('shows %s only to %s', (secret, readers) => {
  const holders = namesWhere(({ volumes = [] }) => volumes.some(({ source }) => source === secret));

  expect(holders).toEqual([...readers, 'secrets']);
});

it("asks a login on Kafka's one open port, and grants the zone just what it needs", () => {
  const [, listeners] = /^listeners=(.*)$/m.exec(
    textOf('kafka', '/mnt/shared/config/server.properties'),
  );
  const { consumes, writes } = needsOf(configOf('inference'), ['inference'], ['main']);
  const grants = readAcls(sourceOf('provision', '/project/acls.json'))
    .filter(({ principal }) => principal === 'User:pool-main')
    .map(
      ({ operations, resource, name, pattern }) => `${operations} ${resource} ${name} ${pattern}`,
    );

  expect(listeners.split(',').filter((each) => !each.includes('127.0.0.1'))).toEqual([
    'CLIENT://:9092',
  ]);
  expect(textOf('kafka', '/mnt/shared/config/server.properties')).toContain(
    'CLIENT:SASL_PLAINTEXT',
  );
  expect(grants).toEqual([
    `Read topic interlock.${consumes} literal`,
    `Read group interlock.${consumes} literal`,
    `Write topic interlock.${writes} literal`,
  ]);
});

it('publishes no store, and nothing beyond loopback', () => {
  const ports = Object.values(services).flatMap((service) => service.ports ?? []);

  expect(namesWhere((service) => service.ports)).toEqual([
    'gateway',
    'grafana',
    'jaeger',
    'prometheus',
  ]);
  expect(new Set(ports.map(({ host_ip }) => host_ip))).toEqual(new Set(['127.0.0.1']));
});

it('pins every image, and mounts only files that exist', () => {
  const binds = Object.values(services)
    .flatMap(({ volumes = [] }) => volumes)
    .filter(({ type }) => type === 'bind');

  for (const { image } of Object.values(services))
    expect(image).toMatch(/^interlock:local$|:v?\d+\.\d+/);
  expect(binds.filter(({ source, read_only }) => !existsSync(source) || !read_only)).toEqual([]);
});

it("gives only the gateway the identity provider's secret, and a way out to use it", () => {
  expect(namesWhere(({ environment = {} }) => 'OIDC_CLIENT_SECRET' in environment)).toEqual([
    'gateway',
  ]);
  expect(services.gateway.environment).toMatchObject(services.router.environment);
  expect(Object.keys(services.gateway.networks).filter((name) => !networks[name].internal)).toEqual(
    ['outside'],
  );
});
