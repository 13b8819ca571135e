import { STRUCK_OUT, type Block } from '../block.ts';
import { sizeOf } from '../split.ts';
import { isElement, type Element } from './dom.ts';
import { integerIn, type Reading } from './lists.ts';
import { inOneLine } from './writer.ts';

/** HTML's own limit. */
const MAX_COLSPAN = 1_000;
/** A larger header would fill half of each passage that repeats it. */
const MAX_HEADER_SIZE = 80;

interface Cell {
  readonly text: string;
  readonly isHeader: boolean;
  readonly column: number;
}
/** A merged cell is in every place that it covers. */
type Row = (Cell | undefined)[];

/** A table that only arranges a page has no headers, and holds headings or other tables. */
export function isLayout(table: Element): boolean {
  if (/^(?:presentation|none)$/.test(table.attribs.role ?? '')) return true;
  const inside = table.children.filter(isElement);
  let holdsPage = false;
  for (const { name, children } of inside) {
    if (name === 'th' || name === 'thead') return false;
    holdsPage ||= /^(?:table|h[12])$/.test(name);
    if (name !== 'table') for (const child of children) if (isElement(child)) inside.push(child);
  }
  return holdsPage || inside.filter(({ name }) => name === 'td').length < 2;
}

/** A table as Markdown rows, in which each value stands under its own headers. */
export function tableOf(table: Element, reading: Reading): Block[] {
  const partsNamed = (name: string): Element[] =>
    shownIn(table, reading).filter((part) => part.name === name);
  const rowsOf = (name: string): Row[] =>
    partsNamed(name).flatMap((group) => gridOf(group, reading));
  const head = rowsOf('thead');
  const rows = [...head, ...rowsOf('tbody'), ...rowsOf('tfoot')];
  // A column in which no cell starts only pads a wide span.
  const columns = [
    ...new Set(rows.flatMap((row) => row.flatMap((cell) => cell?.column ?? []))),
  ].sort((a, b) => a - b);
  reading.spend(rows.length * columns.length);

  const isBanner = (row: Row): boolean =>
    columns.length > 1 && columns.every((at) => row[at] === row[0]);
  const isHeader = (row: Row): boolean =>
    row.every((cell) => cell === undefined || cell.isHeader || cell.text === '');
  let headCount = head.length;
  // After the columns' names, a header across the whole table names a section.
  const continuesHead = (row?: Row): boolean =>
    row !== undefined &&
    isHeader(row) &&
    !(isBanner(row) && rows.slice(0, headCount).some((each) => !isBanner(each)));
  while (head.length === 0 && headCount < 8 && continuesHead(rows[headCount])) headCount++;
  if (headCount === rows.length) headCount = 0;

  const headRows = rows.slice(0, headCount);
  const titles = [
    inOneLine(reading.blocksOf(partsNamed('caption')), ' '),
    ...headRows.filter(isBanner).map((row) => row[0]?.text ?? ''),
  ];
  const headers = columns.map((at) =>
    [...new Set(headRows.filter((row) => !isBanner(row)).map((row) => row[at]?.text))]
      .filter(Boolean)
      .join(' > '),
  );
  const line = (texts: readonly string[]): string => `| ${texts.join(' | ')} |`;
  const isWide = sizeOf(line(headers)) > MAX_HEADER_SIZE;
  const opening = [...titles, isWide || headers.every((each) => each === '') ? '' : line(headers)];

  const sections = [{ title: '', lines: [] as string[] }];
  for (const row of rows.slice(headCount)) {
    const texts = columns.map((at) => row[at]?.text ?? '');
    if (texts.every((text) => text === '')) continue;
    if (isBanner(row) && isHeader(row))
      sections.push({ title: line(texts.slice(0, 1)), lines: [] });
    else {
      const named = isWide
        ? texts.map((text, i) => (headers[i] ? `${headers[i]}: ${text}` : text))
        : texts;
      const written = line(isBanner(row) ? texts.slice(0, 1) : named);
      reading.spend(written.length);
      sections.at(-1)?.lines.push(written);
    }
  }
  return sections.flatMap(({ title, lines }, i) => {
    const above = [...opening, title].filter(Boolean).join('\n');
    reading.spend(above.length);
    if (lines.length > 0) return [{ opening: above, text: lines.join('\n') }];
    return above === '' || (i === 0 && sections.length > 1) ? [] : [{ text: above }];
  });
}

function shownIn({ children }: Element, { lookOf }: Reading): Element[] {
  return children.filter(isElement).filter((child) => lookOf(child) !== 'gone');
}

/** The rows of a `thead`, `tbody` or `tfoot`. No cell reaches beyond its group. */
function gridOf(group: Element, reading: Reading): Row[] {
  const lines = shownIn(group, reading).filter(({ name }) => name === 'tr');
  const rows = lines.map((): Row => []);
  for (const [top, line] of lines.entries()) {
    const looks = [reading.lookOf(group), reading.lookOf(line)];
    let column = 0;
    for (const element of shownIn(line, reading).filter(
      ({ name }) => name === 'td' || name === 'th',
    )) {
      while (rows[top]?.[column] !== undefined) column++;
      const own = inOneLine(reading.blocksOf([element]), ' ').replaceAll('|', '\\|');
      const text = looks.includes('blank') ? '' : looks.includes('struck') ? STRUCK_OUT : own;
      const cell = { text, isHeader: element.name === 'th', column };
      const across = Math.min(Math.max(integerIn(element.attribs.colspan) ?? 1, 1), MAX_COLSPAN);
      const down = integerIn(element.attribs.rowspan) ?? 1;
      for (const row of rows.slice(top, down === 0 ? undefined : top + Math.max(down, 1))) {
        reading.spend(across);
        for (let at = column; at < column + across; at++) row[at] ??= cell;
      }
      column += across;
    }
  }
  return rows;
}
