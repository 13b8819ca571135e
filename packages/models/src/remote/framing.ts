import { createParser } from 'eventsource-parser';
import type { Protocol } from './protocol.ts';

export interface Framer {
  feed(text: string): void;
  end(): void;
}

type OnJson = (json: string) => void;

/**
 * Cuts a body into JSON texts. It goes by how the body begins, since servers mislabel them.
 * `onClose` hears that the server has sent all that it meant to: `[DONE]`, or one whole body.
 */
export function framer(framing: Protocol['framing'], onJson: OnJson, onClose: () => void): Framer {
  let chosen: Framer | undefined;
  return {
    feed(text) {
      if (chosen !== undefined) {
        chosen.feed(text);
        return;
      }
      const start = text.trimStart();
      if (start === '') return;
      if (framing === 'lines') chosen = lines(onJson);
      else chosen = /^[:deir]/.test(start) ? events(onJson, onClose) : whole(onJson, onClose);
      chosen.feed(start);
    },
    end: () => chosen?.end(),
  };
}

function events(onJson: OnJson, onClose: () => void): Framer {
  const parser = createParser({
    onEvent({ data }) {
      const json = data.trim();
      if (json === '[DONE]') onClose();
      else if (json !== '') onJson(json);
    },
  });
  return { feed: (text) => parser.feed(text), end: () => parser.feed('\n\n') };
}

function whole(onJson: OnJson, onClose: () => void): Framer {
  let body = '';
  return {
    feed: (text) => (body += text),
    end() {
      onJson(body);
      onClose();
    },
  };
}

/** One object a line. A first line that is not a whole object begins one indented body. */
function lines(onJson: OnJson): Framer {
  let pending = '';
  let isIndented = false;
  function endLine(): void {
    const line = pending.trim();
    isIndented ||= line !== '' && !line.endsWith('}');
    if (isIndented) return;
    pending = '';
    if (line !== '') onJson(line);
  }
  return {
    feed(text) {
      for (const [index, piece] of text.split('\n').entries()) {
        if (index > 0 && !isIndented) endLine();
        pending += piece;
      }
    },
    end() {
      if (pending.trim() !== '') onJson(pending);
    },
  };
}
