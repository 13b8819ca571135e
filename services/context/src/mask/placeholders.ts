import { LISTED } from '@interlock/core';

const LABELS: Readonly<Record<string, string>> = { national_id: 'IDENTITY', listed: LISTED };
const NUMBERED = /(?:mail|phone|card|iban|ssn|identity|ip|secret|private)\\{0,2}_(\d+)/gi;

/** Gives each spelling a placeholder of its own, so that restoring gives back just what was written. */
export class Placeholders {
  readonly #byValue: Map<string, string>;
  readonly #given: Set<string>;
  readonly #texts: () => readonly string[];
  #taken: Set<number> | undefined;
  #count = 0;

  /** `earlier` are the last turn's, which stay. `texts` are all that the prompt quotes. */
  constructor(earlier: Readonly<Record<string, string>>, texts: () => readonly string[]) {
    this.#byValue = new Map(Object.entries(earlier).map(([name, value]) => [value, name]));
    this.#given = new Set(Object.keys(earlier));
    this.#texts = texts;
  }

  for(kind: string, value: string): string {
    const known = this.#byValue.get(value);
    if (known !== undefined) return known;
    // A ticket that holds "[EMAIL_1]" must not get someone's address back for it.
    this.#taken ??= new Set(
      [...this.#texts(), ...this.#given].flatMap((text) =>
        Array.from(text.matchAll(NUMBERED), ([, number]) => Number(number)),
      ),
    );
    do this.#count += 1;
    while (this.#taken.has(this.#count));
    const placeholder = `[${LABELS[kind] ?? kind.toUpperCase()}_${this.#count}]`;
    this.#byValue.set(value, placeholder);
    return placeholder;
  }

  isFromEarlier(placeholder: string): boolean {
    return this.#given.has(placeholder);
  }

  get hidden(): Record<string, string> {
    return Object.fromEntries([...this.#byValue].map(([value, name]) => [name, value]));
  }
}
