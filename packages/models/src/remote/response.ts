import { StringDecoder } from 'node:string_decoder';
import { ZodError } from 'zod';
import { ModelError } from '../model-error.ts';
import type { Stream } from '../provider.ts';
import {
  isError,
  parseOrUndefined,
  readComplaint,
  type Complaint,
  type Headers,
} from './complaint.ts';
import type { Receiver } from './endpoint.ts';
import { framer, type Framer } from './framing.ts';
import type { Protocol, Reply } from './protocol.ts';

/** A stream spends some 300 bytes a token, so this holds over 100,000. */
const MAX_BODY_BYTES = 32 * 1024 * 1024;
const MAX_ERROR_BYTES = 64 * 1024;

/** Reads one HTTP response into a reply or a complaint. */
export class ResponseReader implements Receiver {
  readonly reply: Reply = { reason: '', refusal: '', model: '', hasThought: false };
  /** The answer so far. */
  text = '';
  /** The server said that the reply was over, with or without a finish reason. */
  isClosed = false;
  complaint: Complaint | undefined;
  /** Some of the body was not in the protocol's form, so text may be missing. */
  isGarbled = false;
  /** The body looks like another service's, such as a web page. */
  isForeign = false;
  readonly #decoder = new StringDecoder('utf8');
  readonly #framer: Framer;
  readonly #stream: Stream;
  #status = 0;
  #headers: Headers = {};
  #bytes = 0;
  #errorBody = '';

  constructor(protocol: Protocol, stream: Stream) {
    this.#stream = stream;
    const heard: Stream = {
      ...stream,
      onText: (piece) => {
        this.text += piece;
        stream.onText(piece);
      },
      onReasoning: (piece) => {
        this.reply.hasThought = true;
        stream.onReasoning?.(piece);
      },
    };
    const onJson = (json: string): void => {
      if (this.complaint !== undefined || this.isGarbled) return;
      const event = parseOrUndefined(json);
      if (isError(event)) {
        this.complaint = readComplaint(json, undefined, this.#headers);
        return;
      }
      try {
        protocol.read(event, this.reply, heard);
        stream.onUsage?.(this.reply);
      } catch (error) {
        if (!(error instanceof ZodError)) throw error;
        this.isGarbled = true;
        this.isForeign = json.startsWith('<');
      }
    };
    this.#framer = framer(protocol.framing, onJson, () => (this.isClosed = true));
  }

  sent(): void {
    this.#stream.onSent?.();
  }

  start(status: number, headers: Headers): void {
    this.#status = status;
    this.#headers = headers;
  }

  data(chunk: Buffer): boolean {
    this.#bytes += chunk.length;
    if (this.#bytes > MAX_BODY_BYTES) {
      throw new ModelError('MODEL_OVERLOADED', 'The server sent a reply of over 32 MiB.');
    }
    if (this.#status >= 300) {
      if (this.#errorBody.length < MAX_ERROR_BYTES) this.#errorBody += this.#decoder.write(chunk);
      return true;
    }
    this.#framer.feed(this.#decoder.write(chunk));
    const isOver = this.reply.reason !== '' || this.isClosed;
    return isOver || this.complaint !== undefined || this.isGarbled;
  }

  end(): void {
    if (this.#status < 300) this.#framer.end();
    else this.complaint = readComplaint(this.#errorBody, this.#status, this.#headers);
  }
}
