import { dependent, described, mistake, PRECEDENT } from '@interlock/config';
import { z } from 'zod';
import { isObject } from './json.ts';

export const ENTROPY_DEFAULTS = { bits: 2, tokens: 8 } as const;

const FIX =
  'Write true, probe, entropy, or settings by model, as in { main: { watch: features } }.';

const settings = described({
  watch: [z.enum(['features', 'probe', 'entropy']).default('features'), 'What is watched.'],
  trip: [z.boolean().default(true), 'With `false`, answers are only scored.'],
  confidence: [
    z.enum(['score', 'combined']).optional(),
    "Takes the model's confidence from the breaker.",
  ],
  bits: [
    z.number().min(0).meta({ default: ENTROPY_DEFAULTS.bits }).optional(),
    'Entropy trips when its mean is above this.',
  ],
  tokens: [
    z.int().min(1).max(256).meta({ default: ENTROPY_DEFAULTS.tokens }).optional(),
    'The last tokens that the mean is taken over.',
  ],
})
  .refine(
    ({ watch, bits, tokens }) => watch === 'entropy' || (bits ?? tokens) === undefined,
    'bits and tokens are for watch: entropy. Training sets any other level.',
  )
  .refine(
    ({ watch, confidence }) => watch === 'features' || confidence !== 'combined',
    'confidence: combined needs watch: features.',
  )
  .meta({ definition: 'breaker' })
  .transform((given) => ({
    ...given,
    bits: given.bits ?? ENTROPY_DEFAULTS.bits,
    tokens: given.tokens ?? ENTROPY_DEFAULTS.tokens,
  }));

/** How one model is watched while it writes. */
export type BreakerSettings = Readonly<z.output<typeof settings>>;

const short = z
  .literal([true, false, 'features', 'probe', 'entropy'], { error: FIX })
  .transform((given) =>
    given === false ? undefined : settings.parse(given === true ? {} : { watch: given }),
  );

const either = dependent<BreakerSettings | undefined>(
  (value) => (isObject(value) ? settings : short),
  () => [short, settings],
);

/** The short form is for the first of the scene's language models. */
export function breakers(pools: readonly unknown[]): z.ZodType<Map<string, BreakerSettings>> {
  const models = [...new Set(pools)].filter(
    (each): each is string => typeof each === 'string' && each !== PRECEDENT,
  );
  const [first] = models;
  const byModel = z.record(z.string(), either).superRefine((given, context) => {
    for (const name of Object.keys(given).filter((each) => !models.includes(each)))
      mistake(context, `The scene asks no language model "${name}".`, FIX, [name]);
  });
  const forFirst = short
    .refine(
      (given) => given === undefined || first !== undefined,
      'There is no language model to watch.',
    )
    .transform((given) => ({ [first ?? '']: given }));
  return dependent<Record<string, BreakerSettings | undefined>>(
    (value) => (isObject(value) ? byModel : forFirst),
    () => [forFirst, byModel],
  )
    .prefault(false)
    .transform(
      (given) =>
        new Map(Object.entries(given).flatMap(([name, each]) => (each ? [[name, each]] : []))),
    );
}
