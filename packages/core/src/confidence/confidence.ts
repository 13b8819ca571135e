import { own, stepsOf, type Scene } from '@interlock/scene';
import { Measure, Standing, type Answer, type Move, type Prompted } from '@interlock/wire';
import { breakerOn, confidenceByBlend, confidenceByScore, keptReading } from '../breaker.ts';
import { gistOf } from '../gist.ts';
import { spellerOf } from '../hidden.ts';
import { argsSchemaOf, offersOf } from '../offer.ts';
import { read } from '../read.ts';
import { extract } from '../reading/extract.ts';
import { seatScopeOf } from '../scope.ts';
import { present, turnsOf, type TaskState } from '../state.ts';
import { Allowed } from './allowed.ts';
import { Forks } from './forks.ts';
import { layoutOf } from './layout.ts';
import { weigh, type Weighing } from './weigh.ts';

/** Further ones: `samples` is at most 20, the answer included. */
const MAX_SAMPLES = 19;
const WEIGHED: readonly Measure[] = [Measure.LOGPROBS, Measure.COMBINED];

const promptOf = (task: TaskState, seat: number): Prompted =>
  present(turnsOf(task, seat).at(-1), 'an open prompt').prompted;

/** In the deciding fields of the move that a seat's open prompt was answered with. */
export function confidenceOf(
  task: TaskState,
  scene: Scene,
  seat: number,
  answer: Answer,
  move: Move,
): number | undefined {
  const { measure, pool } = promptOf(task, seat);
  const byTokens = (): number | undefined =>
    weighingOf(task, scene, seat, answer, move)?.confidence;
  switch (measure) {
    case Measure.LOGPROBS:
      return byTokens();
    case Measure.BREAKER:
      return confidenceByScore(breakerOn(scene, pool), answer.reading);
    case Measure.COMBINED:
      return confidenceByBlend(breakerOn(scene, pool), answer.reading, byTokens());
    case Measure.AGREEMENT:
      return agreementOf(task, scene, seat, answer, move);
    case Measure.STATED:
      return statedIn(answer, task);
    default:
      return undefined;
  }
}

/** The answer as a journal keeps it: with no more of its tokens than give the same confidence. */
export function keptOf(
  task: TaskState,
  scene: Scene,
  seat: number,
  answer: Answer,
  move: Move | undefined,
): Answer {
  const { measure, pool } = promptOf(task, seat);
  const isWeighed = move !== undefined && WEIGHED.includes(measure);
  const weighing = isWeighed ? weighingOf(task, scene, seat, answer, move) : undefined;
  const reading = keptReading(breakerOn(scene, pool), answer.reading);
  return { ...answer, tokens: weighing?.tokens ?? [], reading };
}

function statedIn({ text }: Answer, task: TaskState): number | undefined {
  const stated = own(own(extract(text, task), 'object'), 'confidence');
  return typeof stated === 'number' && stated >= 0 && stated <= 1 ? stated : undefined;
}

function agreementOf(
  task: TaskState,
  scene: Scene,
  seat: number,
  { samples }: Answer,
  move: Move,
): number | undefined {
  if (samples.length === 0 || samples.length > MAX_SAMPLES) return undefined;
  const [prompted, gist] = [promptOf(task, seat), gistOf(scene, move, task)];
  const agreeing = samples
    .map((text) => read(task, scene, seat, text, prompted))
    .filter(({ standing }) => standing !== Standing.RETRY)
    .filter((sample) => sample.move !== undefined && gistOf(scene, sample.move, task) === gist);
  return (1 + agreeing.length) / (1 + samples.length);
}

function weighingOf(
  task: TaskState,
  scene: Scene,
  seat: number,
  { text, tokens }: Answer,
  move: Move,
): Weighing | undefined {
  const layout = tokens.length === 0 ? undefined : layoutOf(text, task);
  if (layout === undefined) return undefined;
  const offers = offersOf(scene, seatScopeOf(task, scene, seat));
  const offer = present(offers.get(move.action), 'the offer of a move');
  const { root, defs } = argsSchemaOf(offer);
  const spell = spellerOf(promptOf(task, seat));

  const forks = new Forks((value) => JSON.stringify(spell(value)));
  for (const { name, value } of layout.members) {
    if (name === 'action') forks.add(value, Allowed.by({ enum: [...offers.keys()] }));
    if (name === 'args')
      forks.add(value, Allowed.by(root, defs), offer.action.freeText.map(stepsOf));
  }
  return weigh(text, tokens, forks);
}
