import type { Block } from '../block.ts';

/** A space would not do: "2 500" is one number in half the world. */
const BETWEEN_FIGURES = ' · ';

/** Gathers running text into blocks, and keeps the text of neighbouring elements from fusing. */
export class Writer {
  /** Whether line breaks and indents count, as they do in a Markdown page. */
  readonly isMarkdown: boolean;
  readonly #blocks: Block[] = [];
  #parts: string[] = [];
  #last = '';
  #lineOpensWith = '';
  #hasClosed = false;
  #hasOpened = false;

  constructor(isMarkdown = false) {
    this.isMarkdown = isMarkdown;
  }

  /** In a row of a Markdown table, a line break would end the row. */
  get isInRow(): boolean {
    return this.isMarkdown && this.#lineOpensWith === '|';
  }

  edge(side: 'opening' | 'closing'): void {
    if (side === 'opening') this.#hasOpened = true;
    else this.#hasClosed = true;
  }

  write(source: string): void {
    const text = this.isMarkdown ? source : source.replace(/[ \t\n\f\r]+/g, ' ');
    if (text === '') return;
    this.#parts.push(this.#inPrice(text) ?? this.#gapBefore(text) + text);
    const lastLine = text.slice(text.lastIndexOf('\n') + 1);
    if (lastLine !== text || this.#lineOpensWith === '')
      this.#lineOpensWith = lastLine.trimStart().charAt(0);
    [this.#last, this.#hasClosed, this.#hasOpened] = [text.slice(-2), false, false];
  }

  /** Cents join the digits before them, across any space. */
  writeCents(digits: string): void {
    const [, mark] = /\d([.,]?)\s*$/.exec(this.#tail()) ?? [];
    if (mark !== undefined) {
      while (this.#parts.at(-1)?.trim() === '') this.#parts.pop();
      this.#parts.push(this.#parts.pop()?.trimEnd() ?? '');
    }
    this.write(mark === '' ? `^(${digits})` : digits);
    this.edge('closing');
  }

  breakLine(): void {
    this.#parts.push(this.isInRow ? '; ' : '\n');
    this.#last = '';
  }

  /** Ends the paragraph, and puts these blocks after it. */
  add(blocks: readonly Block[] = []): void {
    if (this.isInRow) {
      this.write(` ${inOneLine(blocks)} `);
      return;
    }
    const text = this.#parts.join('');
    const lines = text.split('\n').map((line) => line.replace(/ +/g, ' ').trim());
    if (text.trim() !== '')
      this.#blocks.push({ text: this.isMarkdown ? text : lines.filter(Boolean).join('\n') });
    for (const block of blocks) this.#blocks.push(block);
    [this.#parts, this.#last, this.#lineOpensWith] = [[], '', ''];
  }

  end(): Block[] {
    this.#lineOpensWith = '';
    this.add();
    return this.#blocks;
  }

  #tail(): string {
    return this.#parts
      .slice(-8)
      .map((part) => part.slice(-80))
      .join('');
  }

  /** The text as it carries on a price that is cut into elements. None if it does not. */
  #inPrice(text: string): string | undefined {
    if (!/^\d\d?$/.test(text) || !this.#hasOpened || !/\p{Sc} ?[\d,]*\d$/u.test(this.#tail()))
      return undefined;
    // One digit to an element is one number. Two digits within the price's own element are its cents.
    if (text.length === 1) return /^\p{Sc}?\d$/u.test(this.#parts.at(-1) ?? '') ? text : undefined;
    return this.#hasClosed ? undefined : `^(${text})`;
  }

  #gapBefore(text: string): string {
    if (!this.#hasClosed && !this.#hasOpened) return '';
    const seam = `${this.#last}\0${text.slice(0, 2)}`;
    if (/\p{N}\0\p{N}/u.test(seam)) return BETWEEN_FIGURES;
    // Two elements side by side are two things, though one element may stress part of a word.
    const isTwoWords =
      /[\p{sc=Latin}\p{sc=Cyrillic}]\0\p{N}|\p{N}\0\p{sc=Latin}|\p{Ll}\0\p{Lu}/u.test(seam);
    return this.#hasClosed && this.#hasOpened && isTwoWords ? ' ' : '';
  }
}

export function linesOf(blocks: readonly Block[]): string[] {
  return blocks
    .flatMap((block) =>
      'title' in block ? [block.title] : [block.opening ?? '', block.text, block.closing ?? ''],
    )
    .flatMap((text) => text.split('\n'))
    .filter((line) => line.trim() !== '');
}

export function inOneLine(blocks: readonly Block[], joint = '; '): string {
  return linesOf(blocks)
    .filter((line) => line !== '```')
    .map((line) => line.trim())
    .reduce(
      (text, line) => text + (text === '' ? '' : /^\p{N}/u.test(line) ? '; ' : joint) + line,
      '',
    );
}
