import { posix } from 'node:path';
import { MAX_STRINGS_BYTES } from '../limits.ts';
import { Refusal } from '../row.ts';
import type { Archive } from './archive.ts';
import { builtInFormat, cellText, numberWriter, type NumberWriter } from './values.ts';
import type { XmlVisitor } from './xml.ts';

export interface Sheet {
  name: string;
  part: string;
  hidden: boolean;
}

export interface Workbook {
  archive: Archive;
  sheets: Sheet[];
  strings: string[];
  /** By a cell's style index. */
  numberWriters: NumberWriter[];
}

interface Link {
  id: string;
  type: string;
  part: string;
}

export async function openWorkbook(archive: Archive): Promise<Workbook> {
  const main = (await linksOf(archive, '')).find(({ type }) => type === 'officeDocument')?.part;
  const links = main?.endsWith('.xml') ? await linksOf(archive, main) : [];
  if (main === undefined || !links.some(({ type }) => type === 'worksheet')) {
    throw new Refusal(
      'it is a zip file but no xlsx workbook. Unpack it, or save it as xlsx or CSV.',
    );
  }

  const linkById = new Map(links.map((link) => [link.id, link]));
  const sheets: Sheet[] = [];
  let from1904 = false;
  await archive.visit(main, {
    open(name, attributes) {
      if (name === 'workbookPr') from1904 ||= ['1', 'true'].includes(attributes.date1904 ?? '');
      if (name !== 'sheet') return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
      const link = linkById.get(id ?? '');
      if (link?.type !== 'worksheet') return;
      const hidden = (attributes.state ?? 'visible') !== 'visible';
      sheets.push({ name: attributes.name ?? '', part: link.part, hidden });
    },
  });

  const partOf = (type: string): string | undefined =>
    links.find((link) => link.type === type && archive.has(link.part))?.part;
  const [strings, styles] = [partOf('sharedStrings'), partOf('styles')];
  const formats = styles ? await numberFormats(archive, styles) : [];
  return {
    archive,
    sheets,
    strings: strings ? await sharedStrings(archive, strings) : [],
    numberWriters: formats.map((format) => numberWriter(format, from1904)),
  };
}

async function linksOf(archive: Archive, part: string): Promise<Link[]> {
  const folder = posix.dirname(part);
  const listing = posix.join(folder, '_rels', `${posix.basename(part)}.rels`);
  const links: Link[] = [];
  if (!archive.has(listing)) return links;
  await archive.visit(listing, {
    open(name, { Id = '', Type = '', Target = '' }) {
      if (name !== 'Relationship') return;
      const target = posix.resolve('/', folder, Target).slice(1);
      links.push({ id: Id, type: posix.basename(Type), part: target });
    },
  });
  return links;
}

async function sharedStrings(archive: Archive, part: string): Promise<string[]> {
  const strings: string[] = [];
  let runs = '';
  const visitor: XmlVisitor = {
    close(name, text, parent) {
      // rPh holds the pronunciation of Japanese text, which the cell does not show.
      if (name === 't' && parent !== 'rPh') runs += text;
      if (name !== 'si') return;
      strings.push(cellText(runs));
      runs = '';
    },
  };
  await archive.visit(part, visitor, MAX_STRINGS_BYTES);
  return strings;
}

async function numberFormats(archive: Archive, part: string): Promise<string[]> {
  const custom = new Map<string, string>();
  const ids: string[] = [];
  await archive.visit(part, {
    open(name, { numFmtId = '0', formatCode = '' }, parent) {
      // Excel allows a format 255 characters.
      if (name === 'numFmt' && parent === 'numFmts') custom.set(numFmtId, formatCode.slice(0, 255));
      if (name === 'xf' && parent === 'cellXfs') ids.push(numFmtId);
    },
  });
  return ids.map((id) => custom.get(id) ?? builtInFormat(Number(id)));
}
