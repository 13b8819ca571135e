export interface Heading {
  readonly level: number;
  readonly title: string;
}

/** A paragraph, list, table or piece of code. */
export interface Body {
  readonly text: string;
  /** Goes before every part if the body is split: a table's header, or an opening fence. */
  readonly opening?: string;
  readonly closing?: string;
}

export type Block = Heading | Body;

/** Stands for text that a page has crossed out. The text itself would be taken for current. */
export const STRUCK_OUT = '[struck out]';
