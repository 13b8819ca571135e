import type { Cluster } from '../cluster.ts';
import { check } from '../faults.ts';
import type { Binding } from '../protocol.ts';
import { planAcls, type Acl, type AclPlan, type Grant, type Ours } from './acl-plan.ts';

/** Kafka's codes. Only ACLs that allow are read or changed, so no denial is ever lifted. */
const [ANY, ALLOW] = [1, 3];
const RESOURCES = { topic: 2, group: 3 };
const PATTERNS = { literal: 3, prefixed: 4 };
const OPERATIONS = [
  ...['Unknown', 'Any', 'All', 'Read', 'Write', 'Create', 'Delete', 'Alter', 'Describe'],
  ...['ClusterAction', 'DescribeConfigs', 'AlterConfigs', 'IdempotentWrite'],
];

export async function applyAcls(
  cluster: Cluster,
  acls: readonly Acl[],
  ours: Ours,
): Promise<AclPlan> {
  const present = [...(await grantsOn(cluster, 'topic')), ...(await grantsOn(cluster, 'group'))];
  const plan = planAcls(acls, present, ours);
  // Adding comes first, so that a running service whose right is reworded never lacks it.
  if (plan.added.length > 0) {
    const reply = await cluster.askAny('CreateAcls', { creations: plan.added.map(bindingOf) });
    for (const { errorCode, errorMessage } of reply.creationResponses)
      check(errorCode, 'add an ACL', errorMessage);
  }
  if (plan.removed.length > 0) {
    const reply = await cluster.askAny('DeleteAcls', { filters: plan.removed.map(bindingOf) });
    const answers = reply.filterResponses.flatMap((each) => [each, ...each.matchingAcls]);
    for (const { errorCode, errorMessage } of answers)
      check(errorCode, 'remove an ACL', errorMessage);
  }
  return plan;
}

async function grantsOn(cluster: Cluster, resource: Grant['resource']): Promise<Grant[]> {
  const { errorCode, errorMessage, resources } = await cluster.askAny('DescribeAcls', {
    resourceType: RESOURCES[resource],
    resourceName: null,
    resourcePatternType: ANY,
    principal: null,
    host: null,
    operation: ANY,
    permissionType: ALLOW,
  });
  check(errorCode, 'list its ACLs', errorMessage);
  return resources.flatMap(({ resourceName, resourcePatternType, acls }) =>
    acls.map(({ principal, host, operation }): Grant => {
      return {
        principal,
        resource,
        name: resourceName,
        pattern: resourcePatternType === PATTERNS.prefixed ? 'prefixed' : 'literal',
        operation: OPERATIONS[operation] ?? 'Unknown',
        host,
      };
    }),
  );
}

function bindingOf({ principal, resource, name, pattern, operation, host }: Grant): Binding {
  return {
    resourceType: RESOURCES[resource],
    resourceName: name,
    resourcePatternType: PATTERNS[pattern],
    principal,
    host,
    operation: OPERATIONS.indexOf(operation),
    permissionType: ALLOW,
  };
}
