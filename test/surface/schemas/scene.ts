import { ACTION_DEFINITIONS, rule } from './action.ts';
import { INSERTED, used } from './library.ts';
import { duration, either, expression, flag, list, mapping, named, number } from './shapes.ts';
import { object, oneOf, ref, SCALARS, section, text, toldIn, whole } from './shapes.ts';

const share = { type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 1 };
const kinds = list(oneOf('email', 'phone', 'card', 'iban', 'ssn', 'national_id', 'ip', 'secret'));
const watching = oneOf(true, false, 'features', 'probe', 'entropy');
const source = either(text, ref('source'));

const ceiling = object({
  'rate!': [share, 'The share that may be wrong.'],
  of: [oneOf('all', 'automatic'), 'Of all tasks, or of those that commit by themselves.', 'all'],
});

const limits = object({
  attempts: [whole(1, 10), 'Tries at a valid answer for each seat, the first included.', 3],
  turns: [whole(1, 100), 'Model calls for each seat, tool calls included.', 12],
  output_tokens: [whole(1, 131_072), 'For one answer.', 1_024],
  passages: [whole(1, 50), 'Passages of knowledge in a prompt.', 3],
  examples: [whole(0, 50), 'Nearest examples in a prompt.', 5],
  deadline: [
    duration,
    'From admission. Time in a backlog, or with the process down, does not count.',
    '10m',
  ],
});

const vote = object({
  quorum: [oneOf('majority', 'unanimous'), 'How much of the whole panel must agree.', 'majority'],
  ask: [oneOf('needed', 'all'), 'Asks only the seats that are needed, or all at once.', 'needed'],
  patience: [duration, 'Before another seat is asked too. By default, a quarter of the deadline.'],
});

const budget = object({
  tokens: [whole(1), 'Input and output together.'],
  cost: [{ type: 'number', exclusiveMinimum: 0 }, "At each model's `price`."],
  per: [duration, 'The window.', '1d'],
});

const parts = object({
  'each!': [expression, 'Gives the list of parts, 100 at most.'],
  'actions!': [list(text, 1), 'What the model may answer for a part.'],
  'merge!': [used('merge', 'A merge of the library or a plugin.'), 'Makes the one proposal.'],
});

const redaction = object({
  kinds: [kinds, 'What is found by its form. By default, every kind.'],
  values: [list(expression), 'What has no form, such as names.'],
});

const fallback = object({
  'action!': [text, "One of the scene's actions, or `handoff`."],
  args: [mapping, 'Its arguments, as they stand.'],
});

const screen = object({
  ...rule,
  on_fail: [oneOf('review', 'reject'), 'Hands the task to a person, or rejects it.', 'review'],
});

const root = object({
  'description!': [text, 'Which tasks the scene takes. Routing compares tasks with it.'],
  'sop!': [text, 'The file with the procedure, which is whole in every prompt.'],
  'model!': [
    either(text, list(text, 1, 4)),
    'A model from `interlock.yaml` or `precedent`; or a [chain](calibration.md#chains) of them, cheapest first.',
  ],
  'actions!': [named(ref('action')), 'What a model may propose. Every scene also has `handoff`.'],
  input: [{ type: 'object' }, "The JSON Schema that [a task's input](scenes.md#input) must fit."],
  match: [expression, 'True [takes the task](scenes.md#routing), and false rules the scene out.'],
  mode: [
    oneOf('live', 'review', 'shadow'),
    'With `review` a person confirms everything. `shadow` decides with no effects.',
    'live',
  ],
  knowledge: [text, 'A folder of [documents](knowledge.md). By default `knowledge`, if it exists.'],
  examples: [text, 'Labelled cases, for [precedents](precedents.md), prompts and routing.'],
  facts: [named(ref('fact')), 'Read in order, as `facts.NAME`. Each may use those before it.'],
  checks: [list(screen), 'Run before a model is paid for.'],
  tools: [named(ref('tool')), 'Reads that the model may ask for.'],
  data: [either(source, list(source, 1)), 'Files or folders of tables, for the analyst.'],
  reasoning: [flag, 'The model writes a `reasoning` string before its action.', false],
  limits: [limits, 'Bounds on one task.'],
  fallback: [fallback, 'Taken when the model gives no usable answer. It must pass the checks too.'],
  panel: [list(text, 1, 15), 'The model of each seat in a [vote](tiers.md#votes).'],
  vote: [vote, 'How the panel is asked.'],
  review: [
    object({ expires: [duration, 'A task that nobody rules on within this time is rejected.'] }),
    'How tasks wait for [people](tiers.md#people).',
  ],
  error_ceiling: [
    either(share, ceiling),
    'How often automation [may be wrong](calibration.md), such as `0.05`. `medium` actions need it.',
  ],
  spot_checks: [
    number(0, 1),
    'The share of automatic decisions that [a person checks](monitoring.md#spot-checks).',
    0,
  ],
  drift: [
    oneOf('alert', 'suspend', 'off'),
    'What happens when traffic is [unlike the calibration cases](monitoring.md#drift).',
    'alert',
  ],
  breaker: [
    either(watching, named(either(watching, ref('breaker')))),
    'Stops a model in mid-answer. The short form is for the first language model.',
  ],
  cache: [duration, 'How long an answer is [used again](costs.md#the-cache).'],
  budget: [budget, 'What the scene [may spend](costs.md#budgets): tokens, a cost or both.'],
  redact: [
    either(flag, kinds, redaction),
    'What [personal data](privacy.md#redaction) no model is shown. Without it, only a `local` model is shown cards, national ids and secrets.',
  ],
  parts: [parts, 'Decides a large task [in parts](scenes.md#parts).'],
});

const breaker = object({
  watch: [oneOf('features', 'probe', 'entropy'), 'What is watched.', 'features'],
  trip: [flag, 'With `false`, answers are only scored.', true],
  confidence: [oneOf('score', 'combined'), "Takes the model's confidence from the breaker."],
  bits: [number(0), 'Entropy trips when its mean is above this.', 2],
  tokens: [whole(1, 256), 'The last tokens that the mean is taken over.', 8],
});

const described = object({
  'path!': [text, 'A file, or a folder of files.'],
  name: [text, "The table's name, for a lone file. By default, the file's."],
  sheet: [text, 'The sheet of a workbook.'],
  dates: [oneOf('day-first', 'month-first'), 'How to read `01/02/2024`.'],
  decimal: [oneOf('point', 'comma'), 'How to read `1,234` and `1.234`.'],
  text: [list(text), 'Columns to leave as text.'],
});

export const SCENE = {
  ...section('scene.yaml', "One kind of task. Paths start from the scene's folder.", root),
  definitions: {
    ...ACTION_DEFINITIONS,
    source: section('A source of tables', 'For [the analyst](analyst.md#data).', described),
    breaker: toldIn('breaker.md#settings', breaker),
    expression: SCALARS.expression,
    template: SCALARS.template,
    duration: SCALARS.duration,
    inserted: INSERTED,
  },
};
