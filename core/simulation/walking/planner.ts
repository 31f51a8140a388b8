import { type Work, WorkMeter } from '../../navigation/search/work-meter.ts';
import { plan, planReturn, verify } from './plans.ts';
import type { PlanReason, Walker } from './walker.ts';

/** In the meter's units: to take up a job, or to go on with one. */
const JOB_WORK = 4;
/** And to follow one change to a scene: to rebake a chunk, and to find the islands again. */
const CHANGE_WORK = 1024;
/**
 * Until the engine has compiled the search, a unit takes ten times as long. So a backlog within the first `units` of a
 * simulation is worked off in small steps, which grow as a share of the work done so far.
 */
const COLD = { units: 65_536, leastBudget: 512, share: 1 / 16 };

/** Runs searches in the order asked, spending no more than what its meter is granted at each step. */
export class Planner {
  readonly meter = new WorkMeter();
  /** A walker's plan is kept under the walker, and any other search under itself. */
  private readonly jobs = new Map<Walker | Work, { reason?: PlanReason; work: Work }>();
  private hasBacklog = false;
  private seenRevision: number | null = null;

  /**
   * Changes to the scenes cannot wait, since every body needs its ground. They are paid for first, but take at most
   * half, so that a scene that changes at every step still has its routes planned.
   */
  grant(budget: number, revision: number): void {
    const changes = Math.abs(revision - (this.seenRevision ?? revision));
    this.seenRevision = revision;
    const { meter } = this;
    const isCold = this.hasBacklog && meter.spent < COLD.units;
    meter.grant(isCold ? Math.min(budget, Math.max(COLD.leastBudget, COLD.share * meter.spent)) : budget);
    meter.count(Math.min(meter.granted / 2, CHANGE_WORK * changes));
  }

  request(walker: Walker, reason: PlanReason): void {
    const waiting = this.jobs.get(walker);
    if (waiting?.reason === 'plan' || waiting?.reason === reason) return;
    this.jobs.set(walker, { reason, work: { plan, verify, return: planReturn }[reason](walker) });
  }

  /** Takes on a search that is no plan. It starts at once, unless earlier jobs had to wait. */
  begin(work: Work): void {
    if (this.hasBacklog || this.meter.isSpent || !work.next().done) this.jobs.set(work, { work });
  }

  cancel(key: Walker | Work): void {
    this.jobs.delete(key);
  }

  run(): void {
    const { jobs, meter } = this;
    this.hasBacklog = true;
    for (const [key, job] of jobs) {
      while (jobs.get(key) === job) {
        if (meter.isSpent) return;
        if (job.work.next().done && jobs.get(key) === job) jobs.delete(key);
        meter.count(JOB_WORK);
      }
    }
    this.hasBacklog = false;
  }
}
