/** One way to read a figure. */
export interface Way {
  /** What it means, whatever its formatting. In a reply, the records must hold one of these. */
  readonly keys: readonly string[];
  /** What else it vouches for in a record: a date vouches for its year. */
  readonly implies?: readonly string[];
  /** The same value, written so that it has no other reading. */
  readonly plain: string;
}

/** A number, date, time or id, and its place in a text. */
export interface Figure {
  readonly start: number;
  readonly end: number;
  /** The part that is in doubt when there are several ways, such as `1.500` of `1.500 days`. */
  readonly written?: string;
  /** The unit after it. That may be the end of a range, so it is left for the next figure too. */
  readonly tail?: string;
  readonly ways: readonly Way[];
  /** Of several ways, the one that the writer's language or currency points to. */
  readonly likely?: Way | undefined;
  /** Whether a reader, too, will take it the likely way. A record needs only the likelihood. */
  readonly isPlain?: boolean;
  readonly currency?: string | undefined;
  /** Whether a copy of it means the same in a reply of any language. */
  readonly isPortable?: boolean;
}

export interface Page {
  readonly text: string;
  /** The language around a place, or '' where nothing shows it. */
  languageAt(index: number): string;
}

export type Groups = Readonly<Record<string, string | undefined>>;

export interface Match {
  readonly whole: string;
  readonly groups: Groups;
  readonly start: number;
  readonly end: number;
  /** The nearest characters that no earlier reader took. */
  readonly before: string;
  readonly after: string;
}

export interface Reader {
  readonly pattern: RegExp;
  /** A figure may reach beyond its match, into `before` and `after`. */
  readonly read: (match: Match, page: Page) => Figure | undefined;
}

export function distinct(ways: readonly Way[]): Way[] {
  return [...new Map(ways.map((way) => [way.plain, way])).values()];
}
