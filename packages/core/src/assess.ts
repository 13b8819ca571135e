import { ExpressionError, HANDOFF, isObject } from '@interlock/scene';
import type { Json, JsonObject, PluginCheck, Scene, Scope } from '@interlock/scene';
import { Standing, type Finding, type Move, type Verdict } from '@interlock/wire';
import { runChecks } from './checks.ts';
import type { Edition } from './edition.ts';
import { misfitsOf } from './misfits.ts';
import { offersOf, type Offer } from './offer.ts';
import { repairArgs, respell } from './reading/repair.ts';
import type { Reason } from './reasons.ts';

export interface Assessment extends Verdict {
  readonly reason: Reason | '';
}

const ON_FAIL = {
  retry: Standing.RETRY,
  review: Standing.REVIEW,
  reject: Standing.REJECT,
} as const;
export const MAX_FAULTS = 20;
export const MAX_FAULT_LENGTH = 2_000;

export function failing(
  standing: Standing,
  reason: Reason,
  faults: readonly string[],
  move?: Move,
): Assessment {
  const distinct = [...new Set(faults)].map((fault) => fault.slice(0, MAX_FAULT_LENGTH));
  const more = distinct.length - MAX_FAULTS;
  const shown = more > 0 ? [...distinct.slice(0, MAX_FAULTS), `And ${more} more.`] : distinct;
  return { standing, reason, faults: shown, repairs: [], findings: [], move };
}

const handedOff = (move?: Move): Assessment =>
  failing(Standing.REVIEW, 'handoff', ['The proposal is to ask a person.'], move);

/** Whitelist, schema, choices, `derive` and checks: what every move passes, whoever proposed it. */
export function assess(
  scene: Scene,
  scope: Scope,
  action: string,
  args: Json,
  task?: Edition,
): Assessment {
  try {
    const offers = offersOf(scene, scope);
    const name = offers.has(action) ? action : respell(action, [...offers.keys()]);
    const offer = name === undefined ? undefined : offers.get(name);
    if (name === undefined || offer === undefined) {
      const names = [...offers.keys()].join(', ');
      const fault = `${JSON.stringify(action.slice(0, 80))} is not an action here. Use one of: ${names}.`;
      return failing(Standing.RETRY, 'unknown_action', [fault]);
    }

    const repaired = repairArgs(offer.action.args, args, task);
    const repairs =
      name === action
        ? repaired.repairs
        : ["Corrected the action's letter case.", ...repaired.repairs];
    const faults = misfitsOf(offer, repaired).map(({ message }) => message);
    if (faults.length > 0 || !isObject(repaired.args)) {
      // A hand-off is accepted even if its arguments are invalid.
      const verdict =
        name === HANDOFF ? handedOff() : failing(Standing.RETRY, 'invalid_args', faults);
      return { ...verdict, repairs };
    }
    return { ...applyRules(name, offer, { ...scope, args: repaired.args }), repairs };
  } catch (error) {
    return failing(Standing.REVIEW, 'expression_error', [ExpressionError.from(error).message]);
  }
}

function applyRules(
  name: string,
  { action }: Offer,
  scope: Scope & { args: JsonObject },
): Assessment {
  let derived: JsonObject = {};
  for (const [key, expression] of Object.entries(action.derive)) {
    derived = { ...derived, [key]: expression.evaluate({ ...scope, derived }) };
  }
  const move = {
    action: name,
    argsJson: JSON.stringify(scope.args),
    derivedJson: JSON.stringify(derived),
  };
  if (name === HANDOFF) return handedOff(move);

  const failure = runChecks(action.checks, { ...scope, derived });
  if (failure !== undefined)
    return failing(ON_FAIL[failure.onFail], 'check_failed', failure.faults, move);
  const standing = action.reads === undefined ? Standing.VALID : Standing.TOOL;
  return { standing, reason: '', faults: [], repairs: [], findings: [], move };
}

/** Adds what an action's library and plugin checks found, given in their order. */
export function withFindings(
  verdict: Assessment,
  checks: readonly PluginCheck[],
  findings: Finding[],
): Assessment {
  const { move, repairs } = verdict;
  const outages = checks.flatMap(({ use }, at) => {
    const { unavailable, faults } = findings[at] ?? { unavailable: true, faults: [] };
    return unavailable ? [`The check "${use}" could not run.`, ...faults].join(' ') : [];
  });
  if (outages.length > 0)
    return { ...failing(Standing.REVIEW, 'check_unavailable', outages, move), repairs, findings };
  const standings = [
    verdict.standing,
    ...checks.filter((_, at) => findings[at]?.faults.length).map(({ onFail }) => ON_FAIL[onFail]),
  ];
  const strictest = [Standing.REVIEW, Standing.REJECT, Standing.RETRY].find((each) =>
    standings.includes(each),
  );
  if (strictest === undefined) {
    const unrun = findings.find(({ skipped }) => skipped);
    if (unrun === undefined) return { ...verdict, findings };
    const fault = `The check "${unrun.check}" was not run.`;
    return { ...failing(Standing.REVIEW, 'check_unavailable', [fault], move), repairs, findings };
  }
  return {
    ...failing(
      strictest,
      'check_failed',
      [...verdict.faults, ...findings.flatMap(({ faults }) => faults)],
      move,
    ),
    repairs,
    findings,
  };
}
