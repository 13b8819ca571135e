import { createClient, InterlockError, type Client } from '@interlock/sdk';
import { MutationCache, QueryCache, QueryClient, queryOptions } from '@tanstack/react-query';

const clientFor = (user: string | undefined, retries: number): Client =>
  createClient({ url: new URL('.', location.href).href, session: true, user, retries });

export let api = clientFor(undefined, 1);
/** For calls that change something. It repeats none, since a lost reply is looked up first. */
export let sender = clientFor(undefined, 0);

/** From here on, the gateway refuses this window's calls if the session is anyone else's. */
export function actAs(name: string): void {
  [api, sender] = [clientFor(name, 1), clientFor(name, 0)];
}

export const codeOf = (error: unknown): string | undefined =>
  error instanceof InterlockError ? error.code : undefined;

function noticeSignOut(error: Error): void {
  if (codeOf(error) === 'UNAUTHENTICATED' || codeOf(error) === 'WRONG_USER')
    void queries.invalidateQueries({ queryKey: ['session'] });
}

// The client retries by itself. A browser that believes itself offline can still reach loopback.
export const queries: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({ onError: noticeSignOut }),
  defaultOptions: {
    queries: { retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

export const scenesQuery = queryOptions({
  queryKey: ['scenes'],
  queryFn: () => api.scenes(),
  staleTime: 30_000,
});

export const failedEffectsQuery = queryOptions({
  queryKey: ['failed-effects'],
  queryFn: () => api.failedEffects(),
  refetchInterval: 5_000,
});

/** Reads again whatever shows this task. */
export async function refreshTask(id: string): Promise<void> {
  await Promise.all([
    queries.invalidateQueries({ queryKey: ['queue'] }),
    queries.invalidateQueries({ queryKey: ['task', id] }),
    queries.invalidateQueries({ queryKey: failedEffectsQuery.queryKey }),
  ]);
}
