import type { ForgeSettings } from './settings.ts';
import { misconfigured, type Address } from '../http/address.ts';
import { Refusal } from '../http/connections.ts';
import { quoteWithout } from '../http/quote.ts';
import { settingOf, type Link } from '../link.ts';
import type { Forge } from './forge.ts';

export type Site = Link<ForgeSettings> & { readonly forge: Forge };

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
