import { resolveAccess, resolveSettings } from '@interlock/config';
import { pluginsIn } from '@interlock/project/plugins';
import type { Site } from '@interlock/project/site';
import type { Service } from '../serve/names.ts';
import { count } from '@interlock/base/words';
import { connectionProbes } from './connections.ts';
import { ok, type Finding, type Probe } from './probe.ts';
import { sandboxProbes } from './sandbox.ts';
import { embedderProbe, storeProbe, vectorsProbes } from './stores.ts';

/** What the services outside the model zone need, beside the bus. */
export async function trustedProbes(site: Site, services: readonly Service[]): Promise<Probe[]> {
  const runs = (...users: Service[]): boolean => users.some((each) => services.includes(each));
  return [
    storeProbe(site),
    ...(runs('router', 'context') ? [...vectorsProbes(site), embedderProbe(site)] : []),
    ...(runs('context', 'validator', 'committer') ? pluginProbes(site) : []),
    ...(runs('validator', 'committer') ? sandboxProbes(site) : []),
    ...(runs('gateway') ? [...tokenProbes(site), ...oidcProbes(site)] : []),
    ...(await connectionProbes(site, runs)),
  ];
}

function pluginProbes({ root, config: { plugins } }: Site): Probe[] {
  const probeOf = (name: string, files: readonly string[]): Probe => ({
    name,
    run: () =>
      pluginsIn({ root }, files)
        .then((code) => code.close())
        .then(() => ok(`Loaded ${count(files.length, 'file')}.`)),
  });
  // Each is loaded alone, so that one broken file hides no other, then all together, to find clashing names.
  const alone = plugins.map((file) => probeOf(`plugins ${file}`, [file]));
  return plugins.length > 1 ? [...alone, probeOf('plugins', plugins)] : alone;
}

function tokenProbes({ host, config: { access } }: Site): Probe[] {
  if (access === undefined) return [];
  const name = 'access.tokens';
  const found = (): number => resolveSettings(name, access.tokens, host.env).length;
  return [{ name, settings: access.tokens, run: () => ok(`Found ${count(found(), 'token')}.`) }];
}

function oidcProbes({ host, config: { access } }: Site): Probe[] {
  if (access?.oidc === undefined) return [];
  const settings = { ...access, tokens: [] };
  async function run(): Promise<Finding> {
    const { oidc } = resolveAccess(settings, host.env);
    if (oidc) await (await import('@interlock/gateway')).examineProvider(oidc, host.env);
    return ok('The provider answers. Only a sign-in shows that it accepts the client.');
  }
  return [{ name: 'access.oidc', settings, run }];
}
