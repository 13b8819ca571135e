import { crc32, deflateRawSync } from 'node:zlib';

/** `statedSize` lets a test misstate how large each part unpacks. */
export function zip(parts, statedSize = (size) => size) {
  const [body, directory] = [[], []];
  let offset = 0;
  for (const [path, content] of Object.entries(parts)) {
    const [name, plain] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(plain);
    const facts = [u16(20, 0, 8, 0, 0), u32(crc32(plain), packed.length, statedSize(plain.length))];
    const local = Buffer.concat([u32(0x04034b50), ...facts, u16(name.length, 0), name, packed]);
    directory.push(u32(0x02014b50), u16(20), ...facts, u16(name.length, 0, 0, 0, 0));
    directory.push(u32(0, offset), name);
    body.push(local);
    offset += local.length;
  }
  const listing = Buffer.concat(directory);
  const end = [u32(0x06054b50), u16(0, 0, body.length, body.length), u32(listing.length, offset)];
  return Buffer.concat([...body, listing, ...end, u16(0)]);
}

const u16 = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const u32 = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const escaped = (text) => text.replace(/[&<"]/g, (char) => `&#${char.charCodeAt(0)};`);
const link = (id, type, to) => `<Relationship Id="${id}" Type="rels/${type}" Target="${to}"/>`;

/** A cell is text, `{ number, format }`, or `{ type, xml }`. A sheet is its rows, or their XML. */
export function workbookParts(sheets, { hidden = [], from1904 = false } = {}) {
  const [strings, formats] = [[], [0]];
  const cellXml = (cell) => {
    if (typeof cell === 'string') return `<c t="s"><v>${strings.push(cell) - 1}</v></c>`;
    if ('xml' in cell) return `<c t="${cell.type}">${cell.xml}</c>`;
    return `<c s="${formats.push(cell.format ?? 0) - 1}"><v>${cell.number}</v></c>`;
  };
  const rowXml = (cells, at) =>
    cells.length === 0 ? '' : `<row r="${at + 1}">${cells.map(cellXml).join('')}</row>`;
  const names = Object.keys(sheets);
  const sheetParts = Object.values(sheets).map((rows, at) => [
    `xl/${at}.xml`,
    `<worksheet><sheetData>${typeof rows === 'string' ? rows : rows.map(rowXml).join('')}</sheetData></worksheet>`,
  ]);
  const each = (items, xml) => items.map(xml).join('');
  const isCustom = (format) => typeof format === 'string';
  return {
    '_rels/.rels': `<r>${link('w', 'officeDocument', 'xl/workbook.xml')}</r>`,
    'xl/_rels/workbook.xml.rels': `<r>${link('t', 'sharedStrings', '/xl/strings.xml')}
      ${link('s', 'styles', 'styles.xml')}${each(names, (_, at) => link(at, 'worksheet', `${at}.xml`))}</r>`,
    'xl/workbook.xml': `<workbook><workbookPr date1904="${from1904}"/>
      ${each(names, (name, at) => `<sheet name="${name}" r:id="${at}" state="${hidden.includes(name) ? 'hidden' : 'visible'}"/>`)}</workbook>`,
    'xl/strings.xml': `<sst>${each(strings, (text) => `<si><t>${escaped(text)}</t></si>`)}</sst>`,
    'xl/styles.xml': `<styleSheet>
      <numFmts>${each(formats, (it, at) => (isCustom(it) ? `<numFmt numFmtId="${164 + at}" formatCode="${escaped(it)}"/>` : ''))}</numFmts>
      <cellXfs>${each(formats, (it, at) => `<xf numFmtId="${isCustom(it) ? 164 + at : it}"/>`)}</cellXfs></styleSheet>`,
    ...Object.fromEntries(sheetParts),
  };
}

export const workbook = (sheets, options = {}) => zip(workbookParts(sheets, options));
