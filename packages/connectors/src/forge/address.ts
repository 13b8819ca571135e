import { resolveSettings, type Environment } from '@interlock/config';
import type { ForgeSettings } from './settings.ts';
import { misconfigured, type Address } from '../http/address.ts';
import { Refusal } from '../http/connections.ts';
import { quoteWithout } from '../http/quote.ts';
import type { Forge } from './forge.ts';

/** A connection, with what it takes to fill in a setting when that is first needed. */
export interface Site {
  readonly forge: Forge;
  readonly name: string;
  readonly settings: ForgeSettings;
  readonly env: Environment;
}

export const settingOf = <Value>({ name, env }: Site, key: string, value: Value): Value =>
  resolveSettings(`connections.${name}.${key}`, value, env);

export function addressOf(site: Site): Address {
  const text = settingOf(site, 'url', site.settings.url);
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (url === undefined || url.username || url.password || url.search) {
    throw misconfigured(
      site.name,
      'url',
      'is not a plain URL. Write one such as https://git.example.',
    );
  }
  return { url: site.forge.apiUrl(url), headers: {}, secret: undefined, quote: quoteWithout([]) };
}

export const isServed = ({ repos }: ForgeSettings, repo: string): boolean =>
  repos?.some((each) => each.toLowerCase() === repo.toLowerCase()) ?? true;

export function mustServe(settings: ForgeSettings, repo: string): void {
  if (!isServed(settings, repo)) throw new Refusal(`${repo} is not among its repos. Add it there.`);
}
