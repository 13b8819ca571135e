import { spanText, spellerOf, stepsIn, turnsOf, type Offer, type TaskState } from '@interlock/core';
import { hidesAny, type Redaction, type Scene } from '@interlock/scene';
import { Measure, type MaskedChoice, type Prompted, type Span } from '@interlock/wire';
import type { Masked, Source } from '../mask/masker.ts';
import { choiceSources, maskerFor, sourceOf } from '../mask/sources.ts';
import { askForConfidence, examplesFor, exampleSpans, factSpans, inputSpans } from './spans.ts';
import { instructions, knowledgeHeading, limitSpans, passageSpans, turnSpans } from './spans.ts';
import { countTokens, type TokenRange } from '@interlock/core';

export type Composed = Pick<
  Prompted,
  'spans' | 'cut' | 'estimatedTokens' | 'leastTokens' | 'hidden' | 'masking' | 'attachments'
>;

/** Whom a prompt is for. */
export interface Reader {
  /** In tokens. */
  readonly budget: number;
  readonly redaction: Redaction;
  readonly seat?: number;
  readonly measure?: Measure;
}

interface Part extends TokenRange {
  readonly name: string;
  readonly spans: readonly Span[];
}

/** For the role markers of the chat template. */
const TOKENS_PER_SPAN = 3;

const instructionTokens = new WeakMap<Scene, TokenRange>();

const isQuote = ({ content }: Span): boolean => content?.$case !== 'text';

/**
 * The task's next prompt, within the budget if it can be. Knowledge goes first, the weakest passage
 * first, then the examples and the older turns. The SOP, the facts, the input and the last turn never do.
 * Throws an `ExpressionError`.
 */
export function compose(
  task: TaskState,
  scene: Scene,
  offers: ReadonlyMap<string, Offer>,
  { budget, redaction, seat = 1, measure }: Reader,
): Composed {
  const [input, facts] = [inputSpans(scene), factSpans(scene, seat)];
  const found = (task.retrieved?.passages ?? []).map(
    (each) => [each.id, passageSpans(each)] as const,
  );
  const nearest = examplesFor(task, scene).map(
    (each, at) => [`the example on line ${each.line}`, exampleSpans(each, at)] as const,
  );
  const turns = turnsOf(task, seat).map(
    (turn, at) =>
      [`turn ${at + 1}`, turnSpans(turn, stepsIn(task.round, seat).tool(at + 1))] as const,
  );

  // Outside the turns, a span's own text is our wording.
  const quoted = [
    ...[...input, ...facts, ...[...nearest, ...found].flatMap(([, spans]) => spans)].filter(
      isQuote,
    ),
    ...turns.flatMap(([, spans]) => spans),
  ];
  const sources = new Map(quoted.map((span) => [span, sourceOf(task, scene, span)]));
  const { shown, choices, hidden } = maskAll(task, seat, redaction, sources, choiceSources(offers));
  const masking = { masks: [], choices, redacts: hidesAny(redaction) };

  const part = (name: string, spans: readonly Span[]): Part => {
    const texts = spans.map((span) => shown.get(span)?.text ?? spanText(task, scene, span));
    const { least, most } = countTokens(texts.join(''));
    return { name, spans, least, most: most + spans.length * TOKENS_PER_SPAN };
  };
  const tokens = instructionTokens.get(scene) ?? part('', [instructions]);
  instructionTokens.set(scene, tokens);
  const [passages, examples, attempts] = [found, nearest, turns].map((all) =>
    all.map(([name, spans]) => part(name, spans)),
  ) as [Part[], Part[], Part[]];
  const limits = limitSpans(scene, offers, spellerOf({ hidden, masking }));
  const parts = new Set<Part>([
    { ...tokens, name: 'instructions', spans: [instructions] },
    part('confidence', measure === Measure.STATED ? [askForConfidence] : []),
    ...examples,
    part('heading', knowledgeHeading(task)),
    ...passages,
    part('task', [...facts, ...limits, ...input]),
    ...attempts,
  ]);
  const total = (bound: keyof TokenRange): number =>
    [...parts].reduce((sum, each) => sum + each[bound], 0);

  const cut: string[] = [];
  for (const expendable of [
    ...passages.toReversed(),
    ...examples.toReversed(),
    ...attempts.slice(0, -1),
  ]) {
    if (total('most') <= budget) break;
    parts.delete(expendable);
    cut.push(expendable.name);
  }
  const spans = [...parts].flatMap((each) => each.spans);
  const masks = spans.flatMap((span, at) =>
    (shown.get(span)?.masks ?? []).map((mask) => ({ span: at, ...mask })),
  );
  return {
    spans,
    cut,
    estimatedTokens: total('most'),
    leastTokens: total('least'),
    hidden,
    masking: { ...masking, masks },
    attachments: spans.flatMap((span) => shown.get(span)?.attachments ?? []),
  };
}

function maskAll(
  task: TaskState,
  seat: number,
  redaction: Redaction,
  spans: ReadonlyMap<Span, Source>,
  offered: ReadonlyMap<string, Source>,
): Pick<Prompted, 'hidden'> & { shown: Map<Span, Masked>; choices: MaskedChoice[] } {
  const masker = maskerFor(task, seat, redaction);
  for (const source of [...spans.values(), ...offered.values()]) masker.read(source);
  const shown = new Map([...spans].map(([span, source]) => [span, masker.mask(source)]));
  const choices = [...offered].flatMap(([valueJson, source]) => {
    const { text, masks } = masker.mask(source);
    return masks.length === 0 ? [] : { valueJson, text };
  });
  return { shown, choices, hidden: masker.hidden };
}
