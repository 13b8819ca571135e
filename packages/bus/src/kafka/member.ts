import kafkajs from 'kafkajs';
import type { Address } from './access.ts';
import { assign } from './assign.ts';
import type { Cluster } from './cluster.ts';
import { ClosedError, isRefusal, Refusal } from './faults.ts';
import { REPLY_MS, type Links } from './links.ts';
import type { Commit } from './offsets.ts';
import type { Api, Replies } from './protocol.ts';

const { MemberAssignment, MemberMetadata } = kafkajs.AssignerProtocol;
const NOTHING = Buffer.alloc(0);
const LEAST_REBALANCE_MS = 15_000;
const LEAVE_MS = 2_000;

export interface Group {
  readonly topic: string;
  readonly groupId: string;
  readonly sessionTimeoutMs: number;
}

/** One member of a consumer group. The broker refuses a commit from any generation but the present one. */
export class Member {
  readonly #cluster: Cluster;
  readonly #group: Group;
  readonly #links: Links;
  #coordinator: Address | undefined;
  #memberId = '';
  #generationId = -1;
  #takesMetadata = true;
  /** How many partitions this member shared out, if it leads the group. */
  sharedOut: number | undefined;

  constructor(cluster: Cluster, group: Group) {
    this.#cluster = cluster;
    this.#group = group;
    this.#links = cluster.links();
  }

  /** Gives this member's partitions in the next generation. */
  async join(held: readonly number[]): Promise<number[]> {
    const { topic, sessionTimeoutMs: sessionTimeout } = this.#group;
    const rebalanceTimeout = Math.max(sessionTimeout, LEAST_REBALANCE_MS);
    const userData = encodePartitions(topic, held);
    const metadata = MemberMetadata.encode({ version: 0, topics: [topic], userData });
    const groupProtocols = [{ name: 'interlock-sticky-1', metadata }];
    const request = { sessionTimeout, rebalanceTimeout, protocolType: 'consumer', groupProtocols };
    const withinMs = rebalanceTimeout + REPLY_MS;
    let joined = await this.#ask('JoinGroup', request, withinMs);
    if (this.#memberId === '' && joined.memberId !== '') {
      this.#memberId = joined.memberId;
      if (joined.errorCode !== 0) joined = await this.#ask('JoinGroup', request, withinMs);
    }
    this.#check(joined.errorCode, 'admit a member to');
    this.#generationId = joined.generationId;
    this.sharedOut = undefined;
    const groupAssignment =
      joined.leaderId === this.#memberId ? await this.#shareOut(joined.members) : [];
    const synced = await this.#ask('SyncGroup', { groupAssignment }, withinMs);
    this.#check(synced.errorCode, 'share out the partitions of');
    return decodePartitions(topic, synced.memberAssignment);
  }

  async heartbeat(): Promise<void> {
    this.#check((await this.#ask('Heartbeat', {})).errorCode, 'keep a member in');
  }

  async commit(commits: ReadonlyMap<number, Commit>): Promise<void> {
    if (commits.size === 0) return;
    const partitions = [...commits].map(([partition, { offset, metadata }]) => ({
      partition,
      offset,
      metadata: this.#takesMetadata ? metadata : '',
    }));
    const topics = [{ topic: this.#group.topic, partitions }];
    const { responses } = await this.#ask('OffsetCommit', { topics });
    for (const { errorCode } of responses.flatMap((response) => response.partitions))
      this.#check(errorCode, 'commit the offsets of');
  }

  /** Cuts short whatever is being asked, a join included. */
  hangUp(): void {
    this.#links.close();
  }

  /** Spares the others the wait for this member's session to run out, if the broker can be reached. */
  async leave(): Promise<void> {
    this.hangUp();
    if (this.#memberId === '' || this.#coordinator === undefined) return;
    const request = { groupId: this.#group.groupId, memberId: this.#memberId };
    const links = this.#cluster.links();
    await links.ask(this.#coordinator, 'LeaveGroup', request, LEAVE_MS).catch(() => undefined);
    links.close();
  }

  async #shareOut(members: Replies['JoinGroup']['members']): Promise<object[]> {
    const { topic } = this.#group;
    this.#cluster.forget(topic);
    this.sharedOut = (await this.#cluster.leaders(topic)).length;
    const held = members.map(({ memberId, memberMetadata }) => {
      const userData = MemberMetadata.decode(memberMetadata)?.userData ?? NOTHING;
      return [memberId, decodePartitions(topic, userData)] as const;
    });
    return [...assign(this.sharedOut, new Map(held))].map(([memberId, partitions]) => ({
      memberId,
      memberAssignment: encodePartitions(topic, partitions),
    }));
  }

  async #ask<A extends Api>(api: A, fields: object, withinMs?: number): Promise<Replies[A]> {
    const { groupId } = this.#group;
    const generationId = this.#generationId;
    const membership = { groupId, memberId: this.#memberId, generationId };
    this.#coordinator ??= await this.#cluster.coordinator(groupId);
    try {
      const request = { ...membership, groupGenerationId: generationId, ...fields };
      return await this.#links.ask(this.#coordinator, api, request, withinMs);
    } catch (error) {
      if (!(error instanceof ClosedError)) this.#coordinator = undefined;
      throw error;
    }
  }

  /** Updates the member's state after a refusal, so that the next try can succeed. */
  #check(errorCode: number, doing: string): void {
    if (errorCode === 0) return;
    const refusal = new Refusal(errorCode, `${doing} the group "${this.#group.groupId}"`);
    if (isRefusal(refusal, 'UNKNOWN_MEMBER_ID')) this.#memberId = '';
    if (isRefusal(refusal, 'OFFSET_METADATA_TOO_LARGE')) this.#takesMetadata = false;
    if (isRefusal(refusal, 'NOT_COORDINATOR_FOR_GROUP', 'GROUP_COORDINATOR_NOT_AVAILABLE'))
      this.#coordinator = undefined;
    throw refusal;
  }
}

const encodePartitions = (topic: string, partitions: readonly number[]): Buffer =>
  MemberAssignment.encode({
    version: 0,
    assignment: { [topic]: [...partitions] },
    userData: NOTHING,
  });

const decodePartitions = (topic: string, bytes: Buffer): number[] =>
  MemberAssignment.decode(bytes)?.assignment[topic] ?? [];
