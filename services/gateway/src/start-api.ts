import type { Api, ApiOptions, ApiPorts } from './api-options.ts';

/** Serves HTTP and gRPC on one port. Their libraries load only now, since few commands need them. */
export async function startApi(ports: ApiPorts, options: ApiOptions): Promise<Api> {
  const { listen } = await import('./listen.ts');
  return listen(ports, options);
}
