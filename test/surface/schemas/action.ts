// The parts of scene.yaml that say what is read, proposed, checked and done.
import { READS, WRITES } from '@interlock/connectors/settings';
import { operation, used } from './library.ts';
import { any, either, expression, flag, list, mapping, named, object } from './shapes.ts';
import { oneOf, ref, section, template, text } from './shapes.ts';

const call = [text, 'A [connection](connections.md) from `interlock.yaml`.'];
const from = [text, 'A collection in the store, or `tasks` for earlier tasks.'];
const one = [flag, 'Gives the one match or null, in place of a list.', false];
const may_be_empty = [
  flag,
  'Finds nothing, in place of failing, while nothing is loaded to look in.',
  false,
];
const urlPath = [template, "Follows the connection's `url`. Insertions are percent-encoded."];

/** Each form of a fact, with `more` keys beside its own. */
const lookups = (more = {}) => [
  object({
    'from!': from,
    'key!': [expression, "A record's key, or a list of keys."],
    may_be_empty,
    ...more,
  }),
  object({
    'from!': from,
    where: [named(template), 'The values that fields must have, by dotted path.'],
    one,
    may_be_empty,
    ...more,
  }),
  object({
    'call!': call,
    'path!': urlPath,
    select: [expression, 'Picks from `response`, the JSON of the reply.'],
    ...more,
  }),
  object({
    'call!': call,
    'sql!': [text, 'One `SELECT`, with `$1`, `$2` and so on.'],
    params: [list(template), 'The values of `$1`, `$2` and so on.'],
    one,
    ...more,
  }),
  operation('read', READS, 'A read of [Zendesk](zendesk.md) or a [forge](forges.md#operations).', {
    'call!': call,
    when: [expression, 'If it is false, nothing is read and the fact is null.'],
    ...more,
  }),
];

export const rule = {
  'that!': [expression, 'Must be true.'],
  else: [template, 'The reason that is given when it is false.'],
};
const on_fail = [
  oneOf('retry', 'review', 'reject'),
  'Sends the answer back to the model, hands the task to a person, or rejects it.',
  'retry',
];

const offered = {
  description: [text, 'Tells the model when to choose it.'],
  args: [
    mapping,
    'JSON Schema, draft-04 to 2020-12. An object that lists properties takes no others unless it says so.',
  ],
  choices: [
    named(expression),
    'For a path such as `comments[].file`, the values allowed in this task. An empty list takes it off the offer.',
  ],
  checks: [list(ref('check')), 'All must pass.'],
};

const when = [expression, 'The effect is left out unless this is true.'];
const fields = either(mapping, text);
const set = [fields, 'Fields and their values. Texts take `{{ expression }}`.'];
const key = [expression, "The record's key. An `insert` with none takes the task's id."];

export const ACTION_DEFINITIONS = {
  fact: section(
    'A fact',
    '[Facts](scenes.md#facts) says what each form gives.',
    either(...lookups()),
  ),
  action: section(
    'An action',
    'Something that a model may propose.',
    object({
      'risk!': [
        oneOf('low', 'medium', 'high', 'very_high'),
        'Its [tier](tiers.md), which says when it commits by itself.',
      ],
      ...offered,
      free_text: [list(text), 'Paths that are left out of votes, confidence and evals.'],
      unordered: [
        list(text),
        'Paths of lists whose order means nothing in votes and labels, beside those with `uniqueItems`.',
      ],
      derive: [named(expression), 'Values that code works out, in order, as `derived.NAME`.'],
      auto_approve: [expression, 'Lets a `high` action commit with no person.'],
      approvers: [expression, 'How many [people](tiers.md#people) must approve, if not one.'],
      subject: [expression, 'Tasks with one [subject](effects.md#subjects) commit one at a time.'],
      effects: [list(ref('effect'), undefined, 20), 'What its decision does, in order.'],
    }),
  ),
  check: section(
    'A check',
    'What a proposal must pass, whoever made or approved it.',
    either(
      object({ ...rule, on_fail }),
      used('check', "A [library check](checks.md), or a [plugin's](plugins.md).", { on_fail }),
    ),
  ),
  effect: section(
    'An effect',
    '[Effects](effects.md) says how each form is delivered.',
    either(
      object({
        'update!': [text, 'The collection of a record that exists.'],
        'key!': key,
        'set!': set,
        when,
      }),
      object({ 'insert!': [text, 'The collection of a new record.'], key, 'set!': set, when }),
      object({
        'call!': call,
        method: [oneOf('POST', 'PUT', 'PATCH', 'DELETE'), 'The HTTP method.', 'POST'],
        path: urlPath,
        body: [any, 'Sent as JSON. Its texts take `{{ expression }}`.'],
        when,
      }),
      operation('do', WRITES, "One of the connection's named writes.", { 'call!': call, when }),
      object({
        'submit!': [template, 'The scene of a further task.'],
        'input!': [fields, "That task's input. Its texts take `{{ expression }}`."],
        when,
      }),
      used('effect', "A [plugin's](plugins.md) effect.", { when }),
    ),
  ),
  tool: {
    page: 'scenes.md#tools',
    ...either(...lookups(offered), used('tool', 'A tool of the library or a plugin.', offered)),
  },
};
