const PLAIN_NAME = /^_*[a-z][a-zA-Z0-9]*$|^[a-z0-9_]+$/;
const SEPARATORS = /[^\p{L}\p{M}\p{N}]+/gu;

/** Headers so usual that they mark a header row in any project. */
const USUAL_NAMES = new Set(['id', 'text', 'message', 'subject', 'body', 'description']);

const tidy = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();

/** The form in which two spellings of a column name compare equal. */
export function foldName(name: string): string {
  // The first cell of every row is compared with the header's, and is usually an id.
  if (/^[a-z\d]*$/.test(name)) return name;
  const lower = tidy(name).toLowerCase();
  // Leading underscores count: exports often hold both `_id` and `id`.
  const underscores = /^_*/.exec(lower)?.[0] ?? '';
  const letters = lower.replace(SEPARATORS, '');
  return letters === '' ? lower : underscores + letters;
}

/** How a project spells its fields. */
export class Names {
  readonly #known: ReadonlySet<string>;
  readonly #knownByFold: ReadonlyMap<string, string>;

  constructor(knownNames: readonly string[]) {
    this.#known = new Set(knownNames);
    this.#knownByFold = new Map(['id', ...knownNames].map((name) => [foldName(name), name]));
  }

  /** The project's spelling of a name, if it has one. */
  known(name: string): string | undefined {
    return this.#known.has(name) ? name : this.#knownByFold.get(foldName(name));
  }

  isFamiliar(name: string): boolean {
    const folded = foldName(name);
    return this.#knownByFold.has(folded) || USUAL_NAMES.has(folded);
  }

  /** The field that a header cell names; empty for a blank one. */
  ofColumn(cell: string): string {
    const name = tidy(cell);
    return this.known(name) ?? (PLAIN_NAME.test(name) ? name : snakeCase(name) || name);
  }
}

export function snakeCase(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .split(SEPARATORS)
    .filter(Boolean)
    .join('_');
}
