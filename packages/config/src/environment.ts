import type { Environment } from '@interlock/base/host';
import { ISSUER_FIX, isSafeIssuer, OIDC_PREFIX, type AccessConfig } from './access.ts';
import { CONFIG_FILE } from './config.ts';
import { isHttpUrl, type ModelConfig } from './model.ts';
import { ConfigError } from './problem.ts';

export type { Environment };

/** Fills in every `${NAME}` in some settings. `place` is their path in the file, for the error. */
export function resolveSettings<Settings>(
  place: string,
  settings: Settings,
  env: Environment,
): Settings {
  if (typeof settings === 'string') return resolveText(place, settings, env) as Settings;
  if (Array.isArray(settings))
    return settings.map((each: unknown) => resolveSettings(place, each, env)) as Settings;
  if (typeof settings !== 'object' || settings === null) return settings;
  const entries = Object.entries(settings).map(([key, value]: [string, unknown]) => {
    const written = key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    return [key, resolveSettings(`${place}.${written}`, value, env)];
  });
  return Object.fromEntries(entries) as Settings;
}

function resolveText(place: string, text: string, env: Environment): string {
  return text.replace(/\$\{(\w+)\}/g, (_, variable: string) => {
    const value = Object.hasOwn(env, variable) ? env[variable]?.trim() : undefined;
    if (value !== undefined && value !== '') return value;
    throw new ConfigError(
      `${place} in ${CONFIG_FILE} reads ${variable}, which is not set. ` +
        `Set it in the environment: export ${variable}=...`,
    );
  });
}

export function resolveModel(name: string, given: ModelConfig, env: Environment): ModelConfig {
  const model = resolveSettings(`models.${name}`, given, env);
  if (model.baseUrl !== undefined && !isHttpUrl(model.baseUrl)) {
    throw new ConfigError(
      `models.${name}.base_url in ${CONFIG_FILE} is not a URL once the environment is read. ` +
        'Make it a whole URL, such as http://127.0.0.1:8080/v1.',
    );
  }
  return model;
}

export function resolveAccess(given: AccessConfig | undefined, env: Environment): AccessConfig {
  const access = resolveSettings<AccessConfig>('access', given ?? { tokens: [] }, env);
  function refuse(key: string, fix: string): never {
    throw new ConfigError(
      `access.${key} in ${CONFIG_FILE} is wrong once the environment is read. ${fix}`,
    );
  }
  if (access.url !== undefined && !isHttpUrl(access.url))
    refuse('url', 'Make it a whole URL, such as https://interlock.example.com.');
  if (access.oidc && !isSafeIssuer(access.oidc.issuer)) refuse('oidc.issuer', ISSUER_FIX);
  if (access.tokens.some(({ name }) => name.startsWith(OIDC_PREFIX)))
    refuse('tokens', `Choose a name that does not begin with "${OIDC_PREFIX}".`);
  return access;
}
