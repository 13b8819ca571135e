import type { ModelConfig, ProviderName } from '@interlock/config';
import { Pool } from './pool/pool.ts';
import type { Notify, Provider } from './provider.ts';
import type { Protocol } from './remote/protocol.ts';

type Open = (config: ModelConfig, notify: Notify) => Promise<Provider>;

const remote =
  (load: () => Promise<{ protocol: (config: ModelConfig) => Protocol }>): Open =>
  async (config) =>
    (await import('./remote/index.ts')).createRemoteProvider(
      (await load()).protocol(config),
      config,
    );

/** The client of each provider that packages/config describes. Only those in use are loaded. */
const CLIENTS: Record<ProviderName, Open> = {
  openai: remote(() => import('./remote/openai.ts')),
  anthropic: remote(() => import('./remote/anthropic.ts')),
  ollama: remote(() => import('./remote/ollama.ts')),
  local: async (...given) => (await import('./local/provider.ts')).createLocalProvider(...given),
  'ai-sdk': async (config) => (await import('./ai-sdk/provider.ts')).createObjectProvider(config),
};

export const loadProvider: Open = (config, notify) => CLIENTS[config.provider](config, notify);

/** Opens the pool for one entry under `models`. Nothing is loaded or called until it is used. */
export function openPool(name: string, config: ModelConfig, notify: Notify): Pool {
  return new Pool(name, config, notify, () => loadProvider(config, notify));
}
