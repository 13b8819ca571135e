import type { ModelConfig, ProviderName } from '@interlock/config';
import { Pool } from './pool/pool.ts';
import type { ModelHost, Provider } from './provider.ts';
import type { Protocol } from './remote/protocol.ts';

type Open = (config: ModelConfig, host: ModelHost) => Promise<Provider>;

const remote =
  (load: () => Promise<{ protocol: (config: ModelConfig) => Protocol }>): Open =>
  async (config, { env }) =>
    (await import('./remote/index.ts')).createRemoteProvider(
      (await load()).protocol(config),
      config,
      env,
    );

/** The client of each provider that packages/config describes. Only those in use are loaded. */
const CLIENTS: Record<ProviderName, Open> = {
  openai: remote(() => import('./remote/openai.ts')),
  anthropic: remote(() => import('./remote/anthropic.ts')),
  ollama: remote(() => import('./remote/ollama.ts')),
  local: async (...given) => (await import('./local/provider.ts')).createLocalProvider(...given),
  'ai-sdk': async (config) => (await import('./ai-sdk/provider.ts')).createObjectProvider(config),
};

export const loadProvider: Open = (config, host) => CLIENTS[config.provider](config, host);

/** Opens the pool for one entry under `models`. Nothing is loaded or called until it is used. */
export function openPool(name: string, config: ModelConfig, host: ModelHost): Pool {
  return new Pool(name, config, host.notify, () => loadProvider(config, host));
}
