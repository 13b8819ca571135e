import type { NapiConfig, SgNode } from '@ast-grep/napi';
import { messageOf } from '@interlock/base/errors';
import { ConfigError, suggest, type ChangeParams } from '@interlock/config';
import { BUILT_IN_IDS, type Match } from './built-in.ts';
import { GRAMMARS, ofKind, parse, type Grammar } from './languages.ts';

type Rule = ChangeParams['rules'][number];

const configOf = ({ pattern, rule }: Rule): NapiConfig => ({
  rule: pattern === undefined ? { ...rule } : { pattern },
});
const grammarsOf = (rule: Rule): Grammar[] => rule.languages.flatMap((each) => GRAMMARS[each]);

/** Every rule is tried, whichever files changed, so that a bad one shows at the first review. */
export async function verifyRules({
  rules,
  allow,
}: Pick<ChangeParams, 'rules' | 'allow'>): Promise<void> {
  const ids = [...BUILT_IN_IDS, ...rules.map(({ id }) => id)];
  const unknown = Object.keys(allow).find((id) => !ids.includes(id));
  if (unknown !== undefined) {
    throw new ConfigError(`"allow" names no rule "${unknown}". ${suggest(unknown, ids)}`);
  }
  for (const rule of rules) {
    const flaws = await Promise.all(grammarsOf(rule).map((grammar) => flawIn(rule, grammar)));
    const flaw = flaws.find((each) => each !== undefined);
    if (flaw === undefined) continue;
    throw new ConfigError(`The rule "${rule.id}" does not load: ${flaw}. Fix it in scene.yaml.`);
  }
}

async function flawIn(rule: Rule, grammar: Grammar): Promise<string | undefined> {
  const empty = await parse(grammar, '');
  try {
    empty.find(configOf(rule));
  } catch (error) {
    const why = messageOf(error);
    return `for ${grammar}, ${why.replace(/[\s|>-]{2,}/g, ' ').replace(/\.?\s*$/, '')}`;
  }
  if (rule.pattern === undefined) return undefined;
  // ast-grep takes a pattern that does not parse, and then matches nothing.
  const code = await parse(grammar, rule.pattern.replace(/\$+/g, '_'));
  return ofKind(code, 'ERROR').length > 0 ? `its pattern is not ${grammar} code` : undefined;
}

export function teamMatches(root: SgNode, grammar: Grammar, rules: readonly Rule[]): Match[] {
  return rules
    .filter((rule) => grammarsOf(rule).includes(grammar))
    .flatMap((rule) =>
      root.findAll(configOf(rule)).map((node) => ({ id: rule.id, message: rule.message, node })),
    );
}
