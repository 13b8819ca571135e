import { sha256 } from '@interlock/base/hash';
import type { Link } from '../link.ts';
import { postFiles } from './settings.ts';
import type { Rebuild } from '../attachments.ts';
import type { Settings } from '../settings.ts';
import type { Writer } from '../port.ts';
import { paramsOf } from '../params.ts';
import { attachmentsOf } from '../writes/attach.ts';
import { openHttpReceiver } from './receiver.ts';

/** The files go inside the JSON, so that the signature covers them as it does any body. */
export async function openFilePoster(
  link: Link<Settings<'http'>>,
  rebuild: Rebuild,
): Promise<Writer> {
  const receiver = await openHttpReceiver(link);
  return {
    async perform(order) {
      const startMs = performance.now();
      const given = paramsOf(postFiles, order.params);
      const made = await attachmentsOf(given.attach, order, rebuild);
      if (!Array.isArray(made)) return made;
      const files = made.map(({ content, ...file }) => ({
        ...file,
        sha256: sha256(content),
        base64: Buffer.from(content).toString('base64'),
      }));
      const { idempotencyKey, traceparent } = order;
      const body = { data: given.body ?? null, files };
      return receiver.send(
        { method: 'POST', path: given.path, body, idempotencyKey, traceparent },
        startMs,
      );
    },
    close: () => receiver.close(),
  };
}
