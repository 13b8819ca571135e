import { canonicalJson, type Scene } from '@interlock/scene';
import { Standing, type Decision } from '@interlock/wire';
import { withFindings, type Assessment } from './assess.ts';
import { haveChanged } from './changes.ts';
import { hold } from './hold.ts';
import { assessAgain, faultsOf, intentOf, type Fresh, type Recheck } from './intent.ts';
import { pluginChecksFor } from './judge.ts';
import { recheckRuling } from './recheck-ruling.ts';
import { newRound } from './reopen.ts';
import { present, type TaskState } from './state.ts';
import { clearance } from './tiers.ts';

/** Nothing is committed that fails its checks now, whoever proposed or approved it. */
export function recheck(task: TaskState, fresh: Fresh): Recheck {
  const [intent, review] = [intentOf(task), task.reviews.at(-1)];
  const move = present(intent.move, 'a move');
  const isSameScene = fresh.scene.version === (review?.ruling?.version ?? task.routed?.version);
  if (review === undefined && haveChanged(task, fresh))
    return { drafts: newRound(task, fresh.scene, fresh.nowMs) };
  const isAsJudged = review === undefined && isSameScene && intent.decidedBy !== 'fallback';
  // The validator's results hold only if all that went into them is unchanged, earlier tasks too.
  if (isAsJudged && task.gathered?.factsJson === fresh.gathered.factsJson)
    return { decision: intent };

  const now = { ...task, gathered: fresh.gathered };
  let verdict = assessAgain(now, fresh.scene, intent.seat, move);
  const checks = pluginChecksFor(fresh.scene, verdict);
  if (checks.length > 0) {
    if (fresh.findings === undefined) return { run: present(verdict.move, 'a move') };
    verdict = withFindings(verdict, checks, fresh.findings);
  }
  if (review !== undefined) return recheckRuling(task, fresh, review, verdict, isSameScene);

  const objection = objectionTo(now, fresh.scene, intent, verdict, isAsJudged);
  if (objection === undefined) return { decision: intent };
  return {
    drafts: [
      isSameScene
        ? hold(task, 'check_failed', objection)
        : hold(task, 'scene_changed', `The scene changed while the task ran. ${objection}`),
    ],
  };
}

/** Votes and confidence belong to one version, so under another only what needs neither gets through. */
function objectionTo(
  task: TaskState,
  scene: Scene,
  intent: Decision,
  verdict: Assessment,
  isAsJudged: boolean,
): string | undefined {
  if (verdict.standing !== Standing.VALID) return faultsOf(verdict);
  if (canonicalJson(verdict.move) !== canonicalJson(intent.move))
    return 'It now gives other arguments or derived values.';
  const confidence = isAsJudged ? intent.confidence : undefined;
  const cleared = clearance(task, scene, { ...intent, confidence }, isAsJudged);
  return 'rule' in cleared ? undefined : cleared.detail;
}
