import type { Socket } from 'node:net';
import { BusError } from '../port.ts';
import { dial, explain, partsOf, type Access, type Address } from './access.ts';
import { ClosedError } from './faults.ts';
import { connect, type Api, type Replies, type Send } from './protocol.ts';

const CONNECT_MS = 8_000;
export const REPLY_MS = 15_000;

/** One connection to each broker. A broker answers a connection in order, so work that waits has its own. */
export interface Links {
  /** Rejects with a BusError. An empty address stands for a partition with no leader. */
  ask<A extends Api>(to: Address, api: A, fields: object, withinMs?: number): Promise<Replies[A]>;
  /** Rejects what is being asked, and all that is asked later. */
  close(): void;
}

interface Link {
  readonly ask: Promise<Send>;
  readonly waiting: Set<(error: BusError) => void>;
  cut(error: BusError): void;
}

export function createLinks(access: Access): Links {
  const links = new Map<Address, Link>();
  let isClosed = false;

  /** A connection that has failed once is never used again, since it may be in a broken state. */
  function open(address: Address): Link {
    let socket: Socket | undefined;
    const waiting = new Set<(error: BusError) => void>();
    const cut = (error: BusError): void => {
      if (links.get(address)?.waiting === waiting) links.delete(address);
      for (const reject of waiting) reject(error);
      // The error makes kafkajs drop its timers and its pending requests.
      socket?.destroy(error);
    };
    const fail = (error: unknown): void => cut(explain(access, address, error));
    const timer = setTimeout(fail, CONNECT_MS, 'no answer');
    const ask = connect({
      ...partsOf(address),
      sasl: access.sasl,
      connectionTimeout: 2 * CONNECT_MS,
      socketFactory({ onConnect }) {
        if (socket) throw new ClosedError();
        socket = dial(access, address, onConnect);
        // A refused login is answered and then closed. The answer is the better reason, so it goes first.
        socket.once('end', () => setImmediate(fail, 'it closed the connection'));
        return socket.on('error', fail).once('close', () => clearTimeout(timer));
      },
    });
    ask.then(() => clearTimeout(timer), fail);
    const link = { ask, waiting, cut };
    links.set(address, link);
    return link;
  }

  return {
    async ask<A extends Api>(to: Address, api: A, fields: object, withinMs = REPLY_MS) {
      if (isClosed) throw new ClosedError();
      if (to === '') throw new BusError('BUS_UNAVAILABLE', 'A Kafka partition has no leader.');
      const link = links.get(to) ?? open(to);
      const fail = (error: unknown): void => link.cut(explain(access, to, error));
      const timer = setTimeout(fail, withinMs, 'no answer');
      let abandon: (error: BusError) => void = fail;
      try {
        return await new Promise<Replies[A]>((resolve, reject) => {
          link.waiting.add((abandon = reject));
          link.ask.then((send) => send(api, fields)).then(resolve, fail);
        });
      } finally {
        clearTimeout(timer);
        link.waiting.delete(abandon);
      }
    },
    close() {
      isClosed = true;
      for (const link of links.values()) link.cut(new ClosedError());
    },
  };
}
