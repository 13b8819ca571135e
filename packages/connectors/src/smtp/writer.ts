import type { Link } from '../link.ts';
import { sendMail } from './settings.ts';
import type { Rebuild } from '../attachments.ts';
import type { Settings } from '../settings.ts';
import type { Writer } from '../port.ts';
import { paramsOf } from '../params.ts';
import { attachmentsOf } from '../writes/attach.ts';
import { TRY_MS } from '../port.ts';
import type { Sent } from '@interlock/base/connections';
import { idOf } from '../http/signing.ts';
import { resolveServer } from './server.ts';
import { converse, type Ending } from './session.ts';

const MAX_SUBJECT = 200;

export async function openMailWriter(
  link: Link<Settings<'smtp'>>,
  rebuild: Rebuild,
): Promise<Writer> {
  const server = resolveServer(link);
  const { from } = server;
  const { default: Composer } = await import('nodemailer/lib/mail-composer');

  return {
    async perform(order) {
      const untilMs = performance.now() + TRY_MS;
      const messageId = `<${idOf(order.idempotencyKey)}${from.slice(from.indexOf('@'))}>`;
      if (order.isInDoubt === true)
        return sentOf({ kind: 'unknown', words: 'The last try was cut short' }, messageId);

      const given = paramsOf(sendMail, order.params);
      const files = await attachmentsOf(given.attach, order, rebuild);
      if (!Array.isArray(files)) return files;
      const to = [given.to].flat();
      const mail = new Composer({
        from,
        to,
        messageId,
        subject: given.subject
          .replace(/[\s\p{Cc}]+/gu, ' ')
          .trim()
          .slice(0, MAX_SUBJECT)
          .toWellFormed(),
        text: given.text,
        headers: { 'Auto-Submitted': 'auto-generated' },
        attachments: files.map((file) => ({
          filename: file.name,
          contentType: file.type,
          content: Buffer.from(file.content),
          // As text, its line ends would be rewritten.
          contentTransferEncoding: 'base64',
        })),
        disableFileAccess: true,
        disableUrlAccess: true,
      });
      const content = await mail.compile().build();
      const timeoutMs = Math.min(link.settings.timeout, untilMs - performance.now());
      return sentOf(await converse(server, timeoutMs, { to, content }), messageId);
    },
    close: () => Promise.resolve(),
  };
}

/** SMTP has no look-up, so whatever may have reached someone is left to a person. */
function sentOf(ending: Ending, messageId: string): Sent {
  const words = ending.words.replace(/\.$/, '');
  switch (ending.kind) {
    case 'done':
      return ending.rejected.length === 0
        ? { kind: 'delivered', detail: `The server took ${messageId}: ${words}.` }
        : {
            kind: 'refused',
            detail: `The server refused ${ending.rejected.join(', ')}, and took the mail for the others. A retry sends it to all again.`,
          };
    case 'later':
      return { kind: 'again', detail: `It was not sent. ${words}.` };
    case 'never':
      return { kind: 'refused', detail: `It was not sent. ${words}.` };
    case 'unknown':
      return {
        kind: 'refused',
        detail: `It may have been sent. ${words}. Look for ${messageId} in the server's log, and retry only if it is not there.`,
      };
  }
}
