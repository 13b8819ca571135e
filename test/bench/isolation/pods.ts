import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cachePath } from '../../../packages/models/src/hub/cache.ts';
import { environmentOf, selects } from '../../helm/render.ts';
import { BIN } from '../../support/project.ts';
import { NAMESPACE, PROJECT_FILES, PROJECT_IMAGE } from './release.ts';

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** A workload as a pod: each container is a folder of files, an environment and arguments. */
export function podOf(chart, workload, { dir, secret }) {
  const { component, pool, labels, files } = workload;
  const name = pool === undefined ? component : `pool-${pool}`;
  const services = chart
    .all('Service')
    .filter(
      ({ spec }) => spec.clusterIP !== 'None' && selects({ matchLabels: spec.selector }, labels),
    );

  const containers = workload.containers.map((container) => {
    const root = join(dir, name, container.name);
    const cwd = join(root, container.workingDir);
    if (container.image.startsWith(`${PROJECT_IMAGE}:`))
      for (const [path, text] of Object.entries(PROJECT_FILES)) write(join(cwd, path), text);
    for (const { mountPath, subPath, name: volume } of container.volumeMounts) {
      const at = join(root, mountPath);
      if (volume !== 'config') mkdirSync(at, { recursive: true });
      else if (subPath !== undefined) write(at, files[subPath]);
      else for (const [file, text] of Object.entries(files)) write(join(at, file), text);
    }
    const tmp = join(root, 'tmp');
    const ofImage = { HOME: tmp, TMPDIR: tmp, INTERLOCK_CACHE: cachePath(process.env) };
    return {
      cwd,
      env: { ...ofImage, ...environmentOf(container, secret) },
      args: container.args.map((arg) => (arg.startsWith('/') ? join(root, arg) : arg)),
    };
  });
  const dnsNames = services.map(({ metadata }) => `${metadata.name}.${NAMESPACE}.svc`);
  return { name, namespace: NAMESPACE, labels, dnsNames, containers, files };
}

export const interlock = (pod, { args, cwd, env }) =>
  pod.start([process.execPath, BIN, ...args], { cwd, env });

/** Runs one of this folder's scripts in a pod. In the chart's pods it has just what they have. */
export function script(pod, file, input, place = pod.containers?.[0]) {
  const command = [process.execPath, ...process.execArgv, join(import.meta.dirname, file)];
  return pod.start(command, { env: {}, ...place, stdin: JSON.stringify(input) });
}

export async function succeeded(what, { ended }) {
  const result = await ended;
  if (result.code !== 0) throw new Error(`${what} failed:\n${result.stderr.slice(-3_000)}`);
  return result;
}

/** A server prints a line once it is ready. */
export async function ready(what, { child, ended }) {
  const end = await Promise.race([once(child.stdout, 'data').then(() => undefined), ended]);
  if (end !== undefined) throw new Error(`${what} did not start:\n${end.stderr.slice(-3_000)}`);
}
