import { z } from 'zod';
import { suggest, type Problem } from './problem.ts';
import type { Located, Parsed, Path } from './yaml.ts';

const PARSING = { reportInput: true, error: fixFor };

/** Reports a mistake from inside a zod transform or refinement, in the words of a `Problem`. */
export function mistake(
  context: z.RefinementCtx,
  message: string,
  fix: string,
  path: Path = [],
): never {
  context.addIssue({ code: 'custom', message: fix, path: [...path], params: { cause: message } });
  return z.NEVER;
}

/**
 * A schema chosen by a look at the value, so that a mistake is told against the form it meant.
 * `forms` gives those that users write, for the editor schemas and the references alone.
 */
export function dependent<T>(
  choose: (value: unknown) => z.ZodType<T>,
  forms = (): z.ZodType[] => [choose({})],
): z.ZodType<T> {
  return z
    .unknown()
    .transform((value, context) => within(context, choose(value), value))
    .register(z.globalRegistry, { forms });
}

/** Parses a value inside a transform, and reports its mistakes there. */
export function within<T>(context: z.RefinementCtx, schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value, PARSING);
  if (result.success) return result.data;
  for (const { message, fix, path } of result.error.issues.flatMap((each) => explain(each, []))) {
    mistake(context, message, fix, path);
  }
  return z.NEVER;
}

/** Checks a file's value against a schema, whose own messages are taken as fixes. */
export function validate<T>(schema: z.ZodType<T>, source: Located): Parsed<T> {
  const result = schema.safeParse(source.value, PARSING);
  if (result.success) return { ok: true, value: result.data, problems: [] };
  const problems = result.error.issues
    .flatMap((issue) => explain(issue, []))
    .map(({ path, ...words }): Problem => {
      const line = source.lineOf(path);
      const at = line === 0 && path.length > 0 ? `, at ${path.map(String).join('.')}` : '';
      return { file: source.file + at, line, severity: 'error', ...words };
    });
  return { ok: false, problems: problems.sort((a, b) => a.line - b.line) };
}

const TYPE_WORDS: Readonly<Record<string, string>> = {
  string: 'text (in quotes, if it looks like a number)',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a mapping of keys to values',
  record: 'a mapping of names to values',
};

function fixFor(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'unrecognized_keys': {
      const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
      return issue.keys.map((key) => suggest(key, known)).join('\n');
    }
    case 'invalid_type':
      return `Write ${TYPE_WORDS[issue.expected] ?? issue.expected}.`;
    case 'invalid_value':
      return suggest(typeof issue.input === 'string' ? issue.input : '', issue.values.map(String));
    case 'too_small':
      return issue.origin === 'number' ? `Write ${issue.minimum} or more.` : 'Fill it in.';
    case 'invalid_union':
      return 'Give it a value.';
    case 'too_big':
      return `Keep it to ${issue.maximum} at most.`;
    default:
      return undefined;
  }
}

interface Explained {
  readonly path: Path;
  readonly message: string;
  readonly fix: string;
}

/** Stands for a value until an outer schema, which knows its key, names it. */
const UNNAMED = 'The content';

function explain(issue: z.core.$ZodIssue, prefix: Path): Explained[] {
  const path = [...prefix, ...issue.path];
  const name = path.length === 0 ? UNNAMED : `"${path.map(String).join('.')}"`;

  if (issue.code === 'unrecognized_keys') {
    const fixes = issue.message.split('\n');
    return issue.keys.map((key, at) => {
      // In `{ api_key:value }` the key holds the value too, which may be a secret.
      const [word = key, joined] = key.split(/[:=]| (?=.{12})/);
      const message = `Unknown key "${word}${joined === undefined ? '' : '...'}".`;
      const fix = joined === undefined ? fixes[at] : 'Put ": " between a key and its value.';
      return { path: [...path, key], message, fix: fix ?? '' };
    });
  }
  if (issue.code === 'invalid_key') {
    const [first] = issue.issues;
    const message = causeOf(first) ?? `"${String(path.at(-1))}" is not a usable name.`;
    return [{ path, message, fix: first?.message ?? '' }];
  }
  if (issue.code === 'invalid_union') {
    // The form that the author meant is the one whose outer type fits.
    const meant = issue.errors.find((form) =>
      form.every((each) => each.code !== 'invalid_type' || each.path.length > 0),
    );
    if (meant !== undefined) return meant.flatMap((each) => explain(each, path));
  }
  const cause = causeOf(issue);
  if (cause !== undefined)
    return [{ path, message: cause.replace(UNNAMED, () => name), fix: issue.message }];

  // The value is not echoed, since it may be a secret.
  const absent = valueAt(issue) === undefined;
  return [
    { path, message: `${name} ${absent ? 'is missing' : 'is not valid'}.`, fix: issue.message },
  ];
}

function causeOf(issue: z.core.$ZodIssue | undefined): string | undefined {
  const cause: unknown = issue?.code === 'custom' ? issue.params?.cause : undefined;
  return typeof cause === 'string' ? cause : undefined;
}

/** A refinement's input is the whole object, even when it blames one key. */
function valueAt({ code, input, path }: z.core.$ZodIssue): unknown {
  const key = path.at(-1);
  const isObject = typeof input === 'object' && input !== null;
  return code === 'custom' && isObject && key !== undefined ? Reflect.get(input, key) : input;
}
