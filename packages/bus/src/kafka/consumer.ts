import type { Handler } from '../port.ts';
import { Backlog, type Job } from './backlog.ts';
import { Bell } from './bell.ts';
import { isRefusal, patiently, trackOutage } from './faults.ts';
import { Member, type Group } from './member.ts';
import { committedOffsets, edgeOffsets, type Commit, type Edge } from './offsets.ts';
import { startReader, type Reader, type Surroundings } from './reader.ts';

/** Commits are gathered for this long, or until the next heartbeat. */
const COMMIT_MS = 500;
/** Before a rebalance, work in flight gets this long to finish, so that no successor repeats it. */
const HANDOVER_MS = 3_000;
const DRAIN_MS = 25_000;
const LAST_COMMIT_MS = 2_000;

export interface Subscription extends Group {
  readonly from: Edge;
  readonly concurrency: number;
  readonly handle: Handler;
}

/** Runs handlers, and beside them one loop that joins, heartbeats and commits. */
export class Consumer {
  /** Resolves when the group is first joined, and rejects if it never will be. */
  readonly joined: Promise<void>;
  readonly #around: Surroundings;
  readonly #to: Subscription;
  readonly #backlog: Backlog;
  readonly #member: Member;
  readonly #bell = new Bell();
  readonly #loop: Promise<void>;
  /** Present while this member belongs to the present generation. */
  #reader: Reader | undefined;
  /** Nothing is started after this time, when the partitions may be another's. */
  #leaseUntilMs = 0;
  #heartbeatAtMs = 0;
  #inFlight = 0;
  #hasNews = false;
  /** The topic has partitions that nobody was given. */
  #isOutgrown = false;
  #isDrained = false;
  #closing: Promise<void> | undefined;
  #onJoined = (): void => undefined;
  /** A failure rejects `joined` at first, goes to `onFailure` after, and is told only once. */
  #report: (error: unknown) => void = () => undefined;

  constructor(around: Surroundings, subscription: Subscription) {
    this.#around = around;
    this.#to = subscription;
    this.#backlog = new Backlog(subscription.concurrency);
    this.#member = new Member(around.cluster, subscription);
    this.joined = new Promise((resolve, reject) => {
      this.#report = reject;
      this.#onJoined = resolve;
    });
    this.#loop = this.#stayInGroup().catch((error: unknown) => this.#fail(error));
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#drain());
  }

  async #drain(): Promise<void> {
    this.#reader?.stop();
    await this.#bell.until(() => this.#inFlight === 0, DRAIN_MS);
    if (this.#inFlight > 0)
      this.#around.notify(
        `Closing with ${this.#inFlight} of "${this.#to.topic}" unfinished. They will be delivered again.`,
      );
    this.#isDrained = true;
    this.#bell.ring();
    if (this.#reader ?? this.#backlog.dueCommits().size > 0) {
      let isOver = false;
      void this.#loop.then(() => {
        isOver = true;
        this.#bell.ring();
      });
      await this.#bell.until(() => isOver, LAST_COMMIT_MS);
    }
    await this.#member.leave();
    this.#onJoined();
  }

  #fail(error: unknown): void {
    const report = this.#report;
    this.#report = () => undefined;
    void this.close();
    report(error);
  }

  async #stayInGroup(): Promise<void> {
    const outage = trackOutage(this.#around.notify);
    const isDrained = (): boolean => this.#isDrained;
    while (!isDrained()) {
      try {
        await (this.#reader ? this.#serve() : this.#join());
        outage.end();
      } catch (error) {
        if (isDrained()) break;
        if (isRefusal(error, 'UNKNOWN_MEMBER_ID', 'ILLEGAL_GENERATION')) this.#loseMembership();
        await this.#bell.until(isDrained, outage.endure(error));
      }
    }
    // If this fails, the successor repeats a little, as it would after a crash.
    if (this.#reader) await this.#commit().catch(() => undefined);
  }

  async #join(): Promise<void> {
    const { cluster } = this.#around;
    const { topic, from } = this.#to;
    const partitions = await this.#member.join(this.#backlog.partitions);
    const commits = await committedOffsets(cluster, this.#to, partitions);
    const fresh = partitions.filter((partition) => !commits.has(partition));
    const edges = await patiently(() => edgeOffsets(cluster, topic, from, fresh));
    this.#backlog.assign(new Map<number, Commit | number>([...commits, ...edges]));
    this.#reader = this.#read();
    if (this.#closing) this.#reader.stop();
    this.#isOutgrown = false;
    this.#heartbeatAtMs = 0;
  }

  #read(): Reader {
    const backlog = this.#backlog;
    const around = { ...this.#around, onFailure: (error: unknown) => this.#fail(error) };
    return startReader(around, this.#to.topic, {
      position: (partition) => backlog.position(partition),
      hasRoom: (partition) => backlog.hasRoom(partition),
      take: (partition, stretch) => {
        backlog.take(partition, stretch);
        this.#advance();
      },
      restart: (partition, offset) => {
        backlog.restart(partition, offset);
        this.#advance();
      },
    });
  }

  /** One round of a member's work. */
  async #serve(): Promise<void> {
    try {
      await this.#commit();
      // The start is on record now, so nothing published from here on can be missed.
      this.#noteJoined();
      if (performance.now() >= this.#heartbeatAtMs) await this.#heartbeat();
    } catch (error) {
      if (!isRefusal(error, 'REBALANCE_IN_PROGRESS')) throw error;
      return this.#handOver();
    }
    if (this.#isOutgrown) return this.#handOver();
    const idleMs = (): number => this.#heartbeatAtMs - performance.now();
    await this.#bell.until(() => this.#hasNews || this.#isDrained, idleMs());
    await this.#bell.until(() => this.#isDrained, Math.min(COMMIT_MS, idleMs()));
  }

  #noteJoined(): void {
    if (!this.#closing) this.#report = this.#around.onFailure;
    this.#onJoined();
  }

  async #heartbeat(): Promise<void> {
    const { topic, sessionTimeoutMs } = this.#to;
    const sentAtMs = performance.now();
    await this.#member.heartbeat();
    this.#leaseUntilMs = sentAtMs + sessionTimeoutMs;
    this.#heartbeatAtMs = sentAtMs + Math.min(1_000, sessionTimeoutMs / 6);
    this.#startJobs();
    this.#around.cluster.leaders(topic).then(
      ({ length }) => (this.#isOutgrown = length > (this.#member.sharedOut ?? length)),
      () => undefined,
    );
  }

  async #commit(): Promise<void> {
    this.#hasNews = false;
    const commits = this.#backlog.dueCommits();
    await this.#member.commit(commits);
    this.#backlog.noteCommitted(commits);
  }

  async #handOver(): Promise<void> {
    this.#leaseUntilMs = 0;
    const graceMs = Math.min(HANDOVER_MS, this.#to.sessionTimeoutMs / 2);
    await this.#bell.until(() => this.#inFlight === 0 || this.#isDrained, graceMs);
    // If this fails, the ledgers still prevent repeats on the partitions that stay here.
    await this.#commit().catch(() => undefined);
    this.#leaveGeneration();
  }

  #loseMembership(): void {
    if (this.#reader)
      this.#around.notify(
        `Kafka dropped this process from the group "${this.#to.groupId}", and it is joining again. If it was not paused or cut off, raise session_timeout.`,
      );
    this.#leaveGeneration();
  }

  #leaveGeneration(): void {
    this.#leaseUntilMs = 0;
    this.#reader?.stop();
    this.#reader = undefined;
  }

  #advance(): void {
    this.#hasNews = true;
    this.#startJobs();
    this.#bell.ring();
  }

  #startJobs(): void {
    if (performance.now() >= this.#leaseUntilMs) return;
    while (!this.#closing && this.#inFlight < this.#to.concurrency) {
      const job = this.#backlog.start();
      if (!job) break;
      void this.#run(job);
    }
    this.#reader?.wake();
  }

  async #run(job: Job): Promise<void> {
    this.#inFlight += 1;
    try {
      // A handler never runs on the stack of the loop that starts it.
      await Promise.resolve(job.envelope).then(this.#to.handle);
      job.finish();
    } catch (error) {
      this.#fail(error);
    } finally {
      this.#inFlight -= 1;
      this.#advance();
    }
  }
}
