import { MAX_DEPTH, MIB } from '@interlock/base/sizes';
import { SaxesParser } from 'saxes';
import { LOOKAHEAD_CHARS } from '../limits.ts';
import { Refusal } from '../row.ts';

/** worksheet, sheetData, row. */
const ROW_DEPTH = 3;

/** Names come without their namespace prefix. */
export interface XmlVisitor {
  open?: (name: string, attributes: Partial<Record<string, string>>, parent?: string) => void;
  /** `text` is what stood directly before the closing tag. */
  close?: (name: string, text: string, parent?: string) => void;
}

interface XmlParser {
  write: (text: string) => void;
  end: () => void;
}

export function xmlParser({ open, close }: XmlVisitor): XmlParser {
  const parser = new SaxesParser();
  const path: string[] = [];
  let text = '';
  let charsInRow = 0;
  parser.on('opentag', (tag) => {
    const name = tag.name.slice(tag.name.indexOf(':') + 1);
    open?.(name, tag.attributes, path.at(-1));
    if (path.push(name) > MAX_DEPTH) throw new Error('its XML is nested too deeply');
    text = '';
  });
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('closetag', () => {
    if (path.length <= ROW_DEPTH) charsInRow = 0;
    const name = path.pop() ?? '';
    close?.(name, text, path.at(-1));
    text = '';
  });
  return {
    write(more) {
      if ((charsInRow += more.length) > LOOKAHEAD_CHARS) {
        throw new Refusal(
          `one of its rows takes more than ${LOOKAHEAD_CHARS / MIB} MiB. Delete that row.`,
        );
      }
      parser.write(more);
    },
    end: () => void parser.close(),
  };
}
