import type { Served } from '@interlock/engine/serve/gateway';

export function servedJson(services: readonly string[], served: Partial<Served>): string {
  const { url = null, token = null, consoleUrl = null, signInUrl = null } = served;
  return JSON.stringify({ services, url, token, console_url: consoleUrl, sign_in_url: signInUrl });
}

export function greeting(services: readonly string[], served: Partial<Served>): string {
  const { url, token, consoleUrl, signInUrl } = served;
  return [
    `Serving ${services.join(', ')}${url === undefined ? '' : ` at ${url}`}`,
    token && `No tokens are configured, so this one was made. It is shown only now:\n${token}`,
    consoleUrl && `The console is at ${consoleUrl}`,
    signInUrl && `This link signs you in, once, within the hour:\n${signInUrl}`,
  ]
    .filter((line) => line !== undefined)
    .join('\n');
}
