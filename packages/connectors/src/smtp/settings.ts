import { mistake } from '@interlock/config';
import { z } from 'zod';
import { attach, keysOf, optionalText, timeout, type Definition } from '../definition.ts';

export const SMTP_URL = /^smtps?:\/\/[^\s/@?#]+\/?$/;

/** Bare, so that no comma, bracket or line break can add a recipient or a header. */
export const mailAddress = z
  .string()
  .max(254)
  .regex(
    /^[\w#$&'*+/=?^`{|}~.-]+@[a-z\d]([a-z\d.-]*[a-z\d])?$/i,
    'Write one bare address, such as ana@example.com.',
  );

const variable = z.string().includes('${');

const settings = keysOf('smtp', 'A [mail server](connections.md#smtp) to send through.', {
  url: z
    .union([z.string().regex(SMTP_URL), variable], {
      error: 'Write a URL with no login in it, such as smtp://mail.example.com:587.',
    })
    .describe('`smtp://` (port 587) insists on STARTTLS. `smtps://` (465) starts with TLS.'),
  from: z
    .union([mailAddress, variable], {
      error: "Write the sender's bare address, such as reports@example.com.",
    })
    .describe("The sender's bare address."),
  user: optionalText.describe('The login, with `password`. There is no OAuth.'),
  password: optionalText.describe("The login's password."),
  tls: z
    .boolean()
    .default(true)
    .describe('With `false`, the login and the mail travel in the clear.'),
  timeout,
}).superRefine(({ url, user, password, tls }, context) => {
  if ((user === undefined) !== (password === undefined))
    mistake(context, 'A login needs "user" and "password".', 'Give both, or neither.');
  if (!tls && url.startsWith('smtps:'))
    mistake(context, 'smtps:// always has TLS.', 'Write smtp://, or remove "tls".', ['tls']);
});

export const sendMail = z.strictObject({
  to: z.union([mailAddress, z.array(mailAddress).min(1).max(50)], {
    error: 'Write a bare address, such as ana@example.com, or a list of up to 50.',
  }),
  subject: z.string(),
  text: z.string().default(''),
  attach: attach.optional(),
});

export const smtp = {
  settings,
  writes: { 'send-mail': { params: sendMail } },
} satisfies Definition;
