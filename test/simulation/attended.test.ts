import { fold, outcomeOf } from '@interlock/core';
import { against } from '@interlock/lab';
import { compileScene } from '@interlock/scene';
import { openSqliteStore } from '@interlock/store';
import { expect, it } from 'vitest';
import { auditor } from '../../packages/tasks/src/replay/audit.ts';
import { simulate } from './simulate.ts';
import { SCENES } from './workload.ts';

const RATES = { duplicate: 0.1, delay: 0.1, silence: 0.05, crash: 0.02, refusal: 0.3 };
const KINDS = ['stray', 'stray', 'voted', 'voted', 'chained'];
const SEEDS = Number(process.env.SEEDS ?? 4);
/** The run proves nothing until each of these has happened, so it takes more seeds if it must. */
const SIGHTS = ['ana', 'bo', 'rejected_by_reviewer', 'withheld', 'delivered'];
const SPARE_SEEDS = 30;

it(
  'keeps the promises, and replays, with trials and with people who race to give scenes',
  { timeout: (SEEDS + SPARE_SEEDS) * 5_000 },
  async () => {
    const scenes = [...SCENES.values()].map((source) => compileScene(source, 'another'));
    const compare = against({ scenes, settingsOf: () => undefined });
    const sights = new Set();
    const unseen = () => SIGHTS.filter((sight) => !sights.has(sight));
    for (let seed = 0; seed < SEEDS + (unseen().length > 0 ? SPARE_SEEDS : 0); seed += 1) {
      const setting = { seed, isDurable: seed % 2 === 1, kinds: KINDS, rates: RATES };
      const { broken, parked, journals, given } = await simulate({ ...setting, isAttended: true });
      expect({ seed, broken, parked }).toEqual({ seed, broken: [], parked: [] });
      // Whoever was told that they had won, had.
      for (const { id, scene, by } of given) {
        const task = fold(id, journals.get(id));
        expect([task.given, task.routed.scene]).toEqual([{ scene, by }, scene]);
        sights.add(by);
      }

      const store = openSqliteStore(':memory:');
      await store.scenes.deploy(SCENES, 0);
      await Promise.all([...journals].map((each) => store.journals.append(...each)));
      const audit = auditor(store);
      for (const [id, journal] of journals) {
        const [{ mismatch, archive }, task] = [await audit(id), fold(id, journal)];
        const { change } = compare(archive, task);
        expect({ seed, id, mismatch, change }).toEqual({ seed, id });
        const { effects, reason } = outcomeOf(task);
        sights.add(effects[0]?.status).add(task.routed === undefined && reason);
      }
      await store.close();
    }
    expect(unseen()).toEqual([]);
  },
);
