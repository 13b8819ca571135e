import type { Calibration, Health, SceneOutline } from '@interlock/sdk';
import { percent } from '../words.ts';

export interface Share {
  readonly name: string;
  readonly value: string;
  readonly note: string;
}

const [AUTOMATED, HANDED_OFF] = ['Automated', 'Handed off'];

/** What becomes of a scene's tasks as things stand. The shares add up to 100%. */
export function sharesOf(
  { calibration_status: { state }, suspended, ceiling }: Health,
  mode: SceneOutline['mode'],
  { automated, curve }: Calibration,
): Share[] {
  if (suspended || mode === 'review' || ['stale', 'uncertified', 'missing'].includes(state)) {
    const note = 'now, of actions that need a threshold';
    return [
      { name: AUTOMATED, value: percent(0), note },
      { name: HANDED_OFF, value: percent(1), note },
    ];
  }
  if (state === 'partly_stale')
    return [AUTOMATED, HANDED_OFF].map((name) => ({
      name,
      value: 'Unknown',
      note: 'until it is calibrated again',
    }));

  // In thousandths, as they are shown, so that rounding cannot add to the whole.
  const measured = curve.find((point) => point.ceiling === ceiling?.rate)?.handed_off ?? 1;
  const committed = thousandths(automated);
  const rejected = Math.max(Math.round(1_000 * (1 - automated - measured)), 0);
  const shares = [
    [AUTOMATED, committed],
    [HANDED_OFF, Math.max(1_000 - committed - rejected, 0)],
    ...(rejected > 0 ? [['Rejected', Math.min(rejected, 1_000 - committed)] as const] : []),
  ] as const;
  return shares.map(([name, share]) => ({
    name,
    value: percent(share / 1_000),
    note: 'of its cases',
  }));
}

/** Never rounds to all or none. */
const thousandths = (share: number): number =>
  share === 0 || share === 1
    ? share * 1_000
    : Math.min(Math.max(Math.round(share * 1_000), 1), 999);
