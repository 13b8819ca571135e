import { scopeOf, spanText, turnsOf, type Offer, type TaskState } from '@interlock/core';
import { isObject, mapValues, stepsOf } from '@interlock/scene';
import type { Json, Redaction, Scene } from '@interlock/scene';
import { Role, type Span } from '@interlock/wire';
import { Masker, type Source } from './masker.ts';

/** For a seat's next prompt. A value keeps its placeholder from turn to turn. Throws an `ExpressionError`. */
export function maskerFor(task: TaskState, seat: number, { kinds, values }: Redaction): Masker {
  const scope = values.length === 0 ? undefined : scopeOf(task, seat);
  const listed = values.flatMap((expression) =>
    scope ? valuesIn(expression.evaluate(scope)) : [],
  );
  return new Masker(kinds, listed, turnsOf(task, seat).at(-1)?.prompted.hidden ?? {});
}

/** Numbers too, such as a zip code. */
function valuesIn(value: Json): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [String(value)];
  return Array.isArray(value) || isObject(value) ? Object.values(value).flatMap(valuesIn) : [];
}

export function sourceOf(task: TaskState, scene: Scene, span: Span): Source {
  const [text, kind] = [spanText(task, scene, span), span.content?.$case];
  if (kind === 'passageId' || span.role === Role.ASSISTANT) return { text, form: 'trusted' };
  return { text, form: kind === 'text' ? 'feedback' : 'json' };
}

/** A task's choices, by their JSON. */
export function choiceSources(offers: ReadonlyMap<string, Offer>): Map<string, Source> {
  const choices = [...offers.values()].flatMap((offer) => offer.choices);
  return new Map(
    choices.flatMap(({ path, values }) => {
      const field = stepsOf(path).findLast((step) => step !== '[]') ?? '';
      return values
        .filter((value) => typeof value === 'string' || typeof value === 'number')
        .map((value) => [JSON.stringify(value), { text: String(value), form: 'words', field }]);
    }),
  );
}

/** A task's own values reach the schema only as the enums of its `choices`. */
export function maskChoices(schema: Json, spell: (value: Json) => Json): Json {
  if (Array.isArray(schema)) return schema.map((each) => maskChoices(each, spell));
  if (!isObject(schema)) return schema;
  const values = schema.enum;
  if (!Array.isArray(values)) return mapValues(schema, (child) => maskChoices(child, spell));

  const spelt = values.map(spell);
  if (spelt.every((each, at) => each === values[at])) return schema;
  // A placeholder is a text, and fits no pattern or bound that its value does.
  const { description } = schema;
  const types = [...new Set(spelt.map((each) => (each === null ? 'null' : typeof each)))];
  return {
    type: types.length === 1 ? String(types[0]) : types,
    enum: spelt,
    ...(description !== undefined && { description }),
  };
}
