/** Short words that are frequent in one language and rare in the others. */
const COMMON_WORDS: Readonly<Record<string, string>> = {
  en: `the and you your our this that these are were be been has have had it its with from of to for
    at not can would should there they their which what about up out within each than costs cost
    weighs comes came get got please only more off days items now amount refund refunded price order fee
    weight shipping units we is was will by`,
  de: `der die das und ist sind wir sie ihr ihre ihnen nicht mit für von auf ein eine einen wird
    werden wurde beträgt kostet bis zu im bei dem nach wiegt haben hat uhr oder tage
    tagen wochen stunden`,
  fr: `les est sont nous vous votre vos pour avec une dans sur pas été sera au aux coûte ce cette
    qui frais prix montant jours semaines heures`,
  es: `el los las usted su sus cuesta hasta muy pero fue precio importe pedido envío tarifa y días`,
  pt: `não você seu sua uma são em com custa até é ao foi preço valor taxa dias`,
  it: `il gli della che sono suo tuo è di costa alla nel prezzo importo giorni`,
  nl: `het een van wij uw voor niet wordt zijn bedraagt kost naar bij dagen`,
  pl: `jest się nie wynosi kosztuje oraz dla przez zł opłata`,
  cs: `jsou činí stojí váš vaše nebo kč`,
  sv: `och är att för inte kostar avgiften`,
  da: `og ikke koster til af gebyret`,
  fi: `ja maksaa ovat että hinta euroa`,
  tr: `ve bir için ile bu ücret ücreti fiyat tutar tl`,
  id: `yang dan adalah untuk anda dengan biaya harga rp`,
  ro: `și pentru costă dumneavoastră lei`,
  hu: `az és hogy egy nem díj ft`,
  vi: `là của và bạn được giá phí`,
};
/** English words that Dutch, German, Polish, Hungarian or a Nordic language has too. */
const SHARED = new Set(['we', 'is', 'was', 'will', 'by', 'of', 'to', 'for', 'at', 'are', 'be']);

const SCRIPTS: readonly (readonly [string, RegExp])[] = [
  ['ja', /[\p{sc=Hira}\p{sc=Kana}円]/u],
  ['ko', /\p{sc=Hangul}/u],
  ['zh', /\p{sc=Han}/u],
  ['th', /\p{sc=Thai}/u],
  ['he', /\p{sc=Hebrew}/u],
  ['hi', /[\p{sc=Deva}\p{sc=Beng}\p{sc=Taml}\p{sc=Telu}\p{sc=Gujr}\p{sc=Knda}\p{sc=Mlym}]/u],
  ['ru', /\p{sc=Cyrillic}/u],
  ['el', /\p{sc=Greek}{2}/u],
  ['ar', /\p{sc=Arabic}/u],
];

/** Some language other than English, or a mix. It settles nothing. */
export const OTHER = 'other';

const LANGUAGE_BY_WORD = new Map(
  Object.entries(COMMON_WORDS).flatMap(([language, words]) =>
    words.split(/\s+/).map((word) => [word, language] as const),
  ),
);

/** A text's language, or '' if nothing shows it. A weak or mixed sign gives `OTHER`, never a guess. */
export function languageOf(text: string): string {
  const scores = new Map<string, number>();
  const add = (language: string, score: number): unknown =>
    scores.set(language, (scores.get(language) ?? 0) + score);
  let accented = 0;
  for (const word of text.match(/[\p{L}\p{M}]+/gu) ?? []) {
    const lower = word.toLowerCase();
    const language = LANGUAGE_BY_WORD.get(lower);
    if (language !== undefined) add(language, SHARED.has(lower) ? 0.4 : 1);
    else if (/^[a-z]+$/.test(lower)) continue;
    else {
      const script = SCRIPTS.find(([, pattern]) => pattern.test(word))?.[0];
      if (script !== undefined) add(script, 1);
      // A capital may open a name, which says nothing of the words around it.
      else if (lower === word) accented++;
    }
  }
  // Japanese and Korean use Chinese characters too.
  const host = ['ja', 'ko'].find((language) => scores.has(language));
  if (host !== undefined) {
    add(host, scores.get('zh') ?? 0);
    scores.delete('zh');
  }

  const [[language, best] = ['', 0], ...rest] = [...scores].sort((a, b) => b[1] - a[1]);
  const against = rest.reduce((sum, [, score]) => sum + score, language === 'en' ? accented : 0);
  if (best === 0) return accented > 0 ? OTHER : '';
  return best > 2 * against ? language : OTHER;
}

const STEP = 40;
const REACH = 80;
const MAX_SAMPLE = 2_000;

/** The language near each place, since one text may hold two. Failing that, the text's own. */
export function languagesOf(text: string): (index: number) => string {
  const byStep = new Map<number, string>();
  let overall: string | undefined;
  return (index) => {
    const from = index - (index % STEP);
    const near =
      byStep.get(from) ?? languageOf(wordsBetween(text, from - REACH, from + STEP + REACH));
    byStep.set(from, near);
    return near || (overall ??= languageOf(text.slice(0, MAX_SAMPLE)));
  };
}

/** Half a word of one language may be a whole word of another. */
function wordsBetween(text: string, from: number, to: number): string {
  const part = text.slice(Math.max(0, from), to);
  const whole = from > 0 ? part.replace(/^[a-z]+/i, '') : part;
  return to < text.length ? whole.replace(/[a-z]{1,20}$/i, '') : whole;
}
