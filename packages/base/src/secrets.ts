import { unescape } from 'node:querystring';

/** To hide a shorter value, such as a version in a header, would only garble the words. */
const MIN_SECRET_CHARS = 4;

/** Puts `mark` in place of each secret, in any spelling in which a server may echo it. */
export function hiding(secrets: readonly string[], mark: string): (text: string) => string {
  const spellings = secrets
    .filter((secret) => secret.length >= MIN_SECRET_CHARS)
    .flatMap((secret) => [secret, unescape(secret)])
    .flatMap((secret) => {
      const inJson = JSON.stringify(secret).slice(1, -1);
      return [secret, encodeURIComponent(secret), inJson, inJson.replaceAll('/', '\\/')];
    })
    .sort((a, b) => b.length - a.length);
  return (text) => spellings.reduce((rest, secret) => rest.replaceAll(secret, mark), text);
}
