import type { ResultFile } from '@interlock/connectors/attachments';
import type { FastifyReply } from 'fastify';

/** `DATA_HEADERS`, which every answer has, keep a browser from running it as a page of this origin. */
export function download(reply: FastifyReply, { name, type, content }: ResultFile): Buffer {
  reply.headers({
    'content-type': type,
    'content-disposition': `attachment; filename="${name.replace(/[^\w.-]/g, '_')}"`,
  });
  return Buffer.from(content.buffer, content.byteOffset, content.byteLength);
}
