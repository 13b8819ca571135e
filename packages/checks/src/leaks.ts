import { defineCheck, z } from '@interlock/sdk';
import { findPersonal, PERSONAL_KINDS, type PersonalKind } from './personal/find.ts';
import { leavesFrom, sources } from './sources.ts';
import { textsOf } from './texts.ts';

const NOUNS: Record<PersonalKind, string> = {
  email: 'an e-mail address',
  phone: 'a phone number',
  card: 'a card number',
  iban: 'a bank account number',
  ssn: 'a social security number',
  national_id: 'a national id number',
  ip: 'an IP address',
  secret: 'a key, token or password',
};

const keyOf = (path: string): string =>
  path.slice(path.lastIndexOf('.') + 1).replace(/\[\d*\]/g, '');
const bare = (value: string): string =>
  value.toLowerCase().replace(value.includes('@') ? /\s/g : /[\s()+-]|\.(?=\d{3})/g, '');

export const noPersonalData = defineCheck({
  name: 'no-personal-data',
  options: z.object({
    kinds: z
      .array(z.enum(PERSONAL_KINDS))
      .min(1)
      .default(PERSONAL_KINDS.filter((kind) => kind !== 'secret')),
    allow: z.array(z.string()).default([]),
    allow_from: sources.default([]),
  }),
  run(context) {
    const { kinds, allow, allow_from } = context.options;
    const known = leavesFrom(context, allow_from).flatMap(({ key, value }) =>
      typeof value === 'string' ? findPersonal(value, kinds, key).map((found) => found.value) : [],
    );
    const allowed = new Set([...allow, ...known].map(bare));
    return textsOf(context).flatMap(({ path, text }) => {
      const found = findPersonal(text, kinds, keyOf(path)).filter(
        ({ value }) => !allowed.has(bare(value)),
      );
      return [...new Set(found.map(({ kind }) => kind))].map(
        (kind) => `${path} holds ${NOUNS[kind]}. Take it out.`,
      );
    });
  },
});

export const noSecrets = defineCheck({
  name: 'no-secrets',
  run(context) {
    const faults = textsOf(context)
      .filter(({ path, text }) => findPersonal(text, ['secret'], keyOf(path)).length > 0)
      .map(({ path }) => `${path} holds ${NOUNS.secret}. Take it out.`);
    return faults.length === 0 ? [] : { faults, alert: `A proposal held ${NOUNS.secret}.` };
  },
});
