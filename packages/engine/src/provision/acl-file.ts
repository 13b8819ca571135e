import type { Acl } from '@interlock/bus/kafka/admin';
import { ConfigError, formatProblem, parseYaml, validate } from '@interlock/config';
import { z } from 'zod';
import { kindOf, readText } from '@interlock/project/files';
import { UsageError } from '@interlock/base/usage-error';

const acls = z.array(
  z.strictObject({
    principal: z.string().regex(/^\w+:\S/, 'Write it as in "User:NAME".'),
    resource: z.enum(['topic', 'group']),
    name: z.string().regex(/^[\w.-]{1,249}$/, 'Use letters, digits, "_", "-" and ".".'),
    pattern: z.enum(['literal', 'prefixed']),
    operations: z.array(z.enum(['Read', 'Write', 'Describe'])),
  }),
);

export function readAcls(file: string): Acl[] {
  if (kindOf(file) !== 'file') throw new UsageError(`There is no file ${file}. Correct --acls.`);
  // JSON is YAML, and that reader knows the line of each value.
  const source = parseYaml(file, readText(file));
  const parsed = source.ok ? validate(acls, source.value) : source;
  if (parsed.ok) return parsed.value;
  throw new ConfigError(parsed.problems.map(formatProblem).join('\n'));
}
