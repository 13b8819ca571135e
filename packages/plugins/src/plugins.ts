import { suggest } from '@interlock/config';
import { usesOwnFunction } from '@interlock/scene';
import type { MergeContext, PartContext, PartKind, Plugins, Use } from '@interlock/scene';
import { z } from '@interlock/sdk';
import { interruptibly, PluginError, withinTime } from './call.ts';
import type { Modules } from './files.ts';
import { argsSchemaOf, isExtension, messageOf, partsAmong, whoIs } from './part.ts';
import type { Extension, FiledPart, Part } from './part.ts';
import { registryOf, type Registered, type Registry } from './registry.ts';
import { findingsOf, jsonOf } from './results.ts';

const final = z.object({ retryable: z.literal(false) });

/** Gives the parts that need a host, and those of scenes in code, which it may load by `modules`. */
type More = (
  extensions: Extension[],
  modules: () => Promise<Modules>,
) => Promise<{ readonly hosted: Part[]; readonly own: FiledPart[] }>;

/** The library's parts, those that the project's files export, and more. */
export async function loadPlugins(
  root: string,
  files: readonly string[],
  more?: More,
): Promise<Plugins & { close(): Promise<void> }> {
  let opened: Modules | undefined;
  const modules = async (): Promise<Modules> =>
    (opened ??= (await import('./files.ts')).openModules(root));
  const parts: FiledPart[] = [];
  async function close(): Promise<void> {
    await Promise.allSettled(
      parts.map(({ part }) => withinTime('It', () => 'close' in part && part.close?.())),
    );
    opened?.release();
  }

  try {
    for (const file of files) {
      const found = partsAmong(await (await modules()).exportsOf(file), file);
      parts.push(...found.filter(({ part }) => !parts.some((each) => each.part === part)));
    }
    const hash = files.length === 0 ? '' : (await modules()).hashOf(files);
    const extensions = parts.map(({ part }) => part).filter(isExtension);
    const { hosted = [], own = [] } = (await more?.(extensions, modules)) ?? {};
    return { ...pluginsOf(registryOf([...parts, ...own], hosted), hash), close };
  } catch (error) {
    await close();
    throw error;
  }
}

function pluginsOf(registry: Registry, hash: string): Plugins {
  return {
    hash,
    mistakesIn: (kind, use) => mistakesIn(registry, kind, use),
    describeTool(name) {
      const tool = registry.tool.get(name)?.part;
      if (tool === undefined) return undefined;
      const { description, choices } = tool;
      return { description, args: argsSchemaOf(tool), ...(choices && { choices }) };
    },
    isCostly: (name) => registry.check.get(name)?.part.costly === true,
    check: async (use, task) => findingsOf(use.use, await call(registry.check, use, task)),
    tool: async (use, task) => jsonOf('tool', use.use, await call(registry.tool, use, task)),
    merge: async (use, task) => jsonOf('merge', use.use, await call(registry.merge, use, task)),
    async effect(use, task) {
      await call(registry.effect, use, task);
    },
  };
}

function mistakesIn(
  registry: Registry,
  kind: PartKind,
  use: Use,
): ReturnType<Plugins['mistakesIn']> {
  const options = registry[kind].get(use.use)?.options;
  if (options === undefined) {
    const names = [...registry[kind].keys()];
    const fix =
      names.length > 0
        ? suggest(use.use, names)
        : 'Export it from a file that "plugins" lists in interlock.yaml.';
    return [{ path: ['use'], message: `There is no ${kind} named "${use.use}".`, fix }];
  }
  const known = options instanceof z.ZodObject ? Object.keys(options.shape) : [];
  return (options.safeParse(use.with).error?.issues ?? []).flatMap((issue) => {
    const path = ['with', ...issue.path];
    if (issue.code === 'unrecognized_keys' && issue.path.length === 0) {
      return issue.keys.map((key) => ({
        path: [...path, key],
        message: `"${use.use}" has no option "${key}".`,
        fix: suggest(key, known),
      }));
    }
    const message = `${path.join('.')} does not fit "${use.use}": ${messageOf(issue.message)}.`;
    return [{ path, message, fix: 'Set it to a value that fits.' }];
  });
}

async function call(
  parts: ReadonlyMap<string, Registered>,
  use: Use,
  task: PartContext | MergeContext,
): Promise<unknown> {
  const registered = parts.get(use.use);
  if (registered === undefined) {
    throw new PluginError(
      'PLUGIN_MISUSED',
      usesOwnFunction(use)
        ? `This process lacks the scene's function "${use.use}". Restart it with the scene's code.`
        : `No plugin here exports "${use.use}". List its file under "plugins" in interlock.yaml.`,
    );
  }
  const { part, file, isWatched } = registered;
  const who = whoIs(part.kind, part.name);
  // The library's checks change nothing and always end, so they are spared the copy.
  const own = file !== undefined;
  const [given, { nowMs, ...shown }] = own
    ? structuredClone([use.with, task] as const)
    : [use.with, task];
  const options = fit(registered.options, given, `${who} cannot take these options`);
  const parsed = part.kind === 'tool' &&
    'args' in shown && { args: fit(part.args, shown.args, `${who} cannot take these arguments`) };
  const runner: { run(context: object): unknown } = part;
  // An effect must end within its claim.
  const limitMs = part.kind === 'effect' ? undefined : part.limitMs;

  return withinTime(
    who,
    async (signal) => {
      const run = (): unknown =>
        runner.run({ ...shown, ...parsed, options, now: new Date(nowMs), signal });
      try {
        return await (isWatched ? interruptibly(run) : run());
      } catch (cause) {
        const retryable = !final.safeParse(cause).success;
        throw new PluginError('PLUGIN_FAILED', `${who} failed: ${messageOf(cause)}.`, {
          retryable,
          cause,
        });
      }
    },
    limitMs,
  );
}

function fit(schema: z.ZodType, value: unknown, refusal: string): unknown {
  const { data, error } = schema.safeParse(value);
  if (error === undefined) return data;
  const issues = error.issues.map(({ path, message }) => `${path.join('.')} (${message})`.trim());
  throw new PluginError('PLUGIN_MISUSED', `${refusal}: ${issues.join('; ')}.`);
}
