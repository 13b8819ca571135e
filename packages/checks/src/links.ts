import { defineCheck, z } from '@interlock/sdk';
import tlds from 'tlds' with { type: 'json' };
import { quoted, textsOf } from './texts.ts';
import { UNSPACED_SCRIPTS } from './wording.ts';

/** Endings that a mail or chat client links by itself, and that are seldom a file's extension. */
const ENDINGS =
  'com|net|org|edu|gov|info|biz|io|co|ai|app|dev|me|ly|gg|tv|xyz|top|site|online|shop|store|link|click|ru|cn|uk|de|fr|eu|us|ca|au|nl|br|jp|tk';
const TAIL = '[^\\s<>"\'`()[\\]]';
/** Countries' endings that mostly end the name of a file or a field. */
const EXTENSIONS = new Set('py md sh rs so cc ps pm ml mk tf am ac id'.split(' '));
const NATIONAL = tlds.filter((each) => !/^[a-z]{3,}$/.test(each) && !EXTENSIONS.has(each));
const ENDING = `(?:${ENDINGS}|(?<=[\\p{L}\\p{M}]\\d{0,8}\\.)(?:${NATIONAL.join('|')}|xn--[a-z\\d]{2,24})|(?<=\\.com?\\.)[a-z]{2})`;

/** These scripts put no space around a link, so their letters do not prolong its host. */
const UNSPACED = `[${UNSPACED_SCRIPTS}]`;
const LETTER = `(?:(?!${UNSPACED})[\\p{L}\\p{M}\\d-])`;
const LABEL = `(?:${LETTER}{1,63}|${UNSPACED}{1,20})`;
const HOST = `(?<!${LETTER}\\.?|[@_/\\\\])(?:${LABEL}\\.){1,10}`;
/** A browser takes the ideographic full stop for a dot. */
const WIDE_DOT = new RegExp(
  `(?<=[a-z\\d])。(?=(?:[a-z\\d-]{1,63}[.。]){0,4}(?:${ENDINGS}|${NATIONAL.filter((each) => /^[a-z]+$/.test(each)).join('|')})(?![a-z\\d]))`,
  'g',
);

const LINK = new RegExp(
  [
    // Whatever Markdown or HTML would follow, however it is spelt.
    `(?:\\]\\(|\\]:(?=\\s{0,8}\\S{0,64}[:/&])|\\b(?:href|src)\\s{0,8}=)\\s{0,8}["'<]?(?<target>[^\\s<>"')]+)`,
    `(?:(?<![a-z\\d])[a-z][a-z\\d+]{1,15}://|\\b(?:https?|javascript|vbscript|mailto):|\\bdata:(?=\\w+/)|(?<![\\w:/])//(?=[\\w-]+\\.\\w))[^\\s<>"\`)\\]]+`,
    `(?<![\\w@.-])www\\.${TAIL}+`,
    `${HOST}(?:${ENDING}(?!${LETTER}|[@(]|\\.(?=\\p{L})${LETTER})(?:[/:?#]${TAIL}*)?|\\p{L}{2,24}/${TAIL}+)`,
  ].join('|'),
  'giu',
);

/** To a browser, the host of `https://example.com'@other.test` goes on past the quote. */
const HOST_GOES_ON = /^(?:["')\]`](?:[^\s/<>]*@|[^\s/<>]{255})|["')`]+\.?[\w-]+\.\w)/;

/** Empty, and so never listed, where the link's end is in doubt. */
function linkOf({ 0: whole, groups, index, input }: RegExpExecArray): string {
  const after = input.slice(index + whole.length, index + whole.length + 512);
  return HOST_GOES_ON.test(after) ? '' : (groups?.target ?? whole);
}

function urlOf(link: string): URL | undefined {
  const whole = /^[a-z][a-z\d+]*:(?!\d)/i.test(link)
    ? link
    : `https://${link.replace(/^\/\//, '')}`;
  // Readers disagree on where the host of such a link ends.
  if (link.includes('\\') || !URL.canParse(whole)) return undefined;
  const url = new URL(whole);
  return /^https?:$/.test(url.protocol) && url.username + url.password === '' ? url : undefined;
}

const place = z.string().transform((entry, context) => {
  const url = urlOf(entry.replace(/^\*\./, ''));
  if (url !== undefined && !url.host.includes('*')) {
    return { entry, url, subdomains: entry.startsWith('*.') };
  }
  context.addIssue('Write a host, *.host, or an http(s) address');
  return z.NEVER;
});

function covers({ entry, url, subdomains }: z.infer<typeof place>, link: URL): boolean {
  const folder = url.pathname.replace(/\/?$/, '/');
  return (
    (link.host === url.host || (subdomains && link.host.endsWith(`.${url.host}`))) &&
    (!entry.includes('://') || link.protocol === url.protocol) &&
    `${link.pathname}/`.startsWith(folder)
  );
}

export const noUnlistedLinks = defineCheck({
  name: 'no-unlisted-links',
  options: z.object({ allow: z.array(place).default([]) }),
  run(context) {
    const { allow } = context.options;
    const fix =
      allow.length === 0
        ? 'Take every link out.'
        : `Link only to: ${allow.map(({ entry }) => entry).join(', ')}.`;
    return textsOf(context).flatMap(({ path, text }) => {
      const unlisted = Array.from(text.replace(WIDE_DOT, '.').matchAll(LINK), linkOf)
        .filter((link) => !link.startsWith('#'))
        .map((link) => urlOf(link.replace(/[.,;:!?*_'。、」』】»”،؟।]{1,8}$/, '')))
        .filter((url) => url === undefined || !allow.some((each) => covers(each, url)))
        // A path or a query may carry a token, so a fault shows the host alone.
        .map((url) => url?.host ?? 'something that is no plain web address');
      return unlisted.length === 0
        ? []
        : [`${path} has an unlisted link, to ${quoted(unlisted, text)}. ${fix}`];
    });
  },
});
