import type { EdgeList } from '../graph/edge-list.ts';
import type { Nodes } from '../graph/nodes.ts';
import type { LandmarkBound } from '../landmarks/landmark-bound.ts';
import type { Heuristic } from './heuristic.ts';
import { GUESSED, type SearchState, START } from './search-state.ts';

/** A new way to a node must cost less than this times the best known. It keeps rounding from undoing ties. */
const BETTER = 1 - 1e-12;
/** The horizon first lies this share past the least key. Each time that it is reached, the share doubles. */
const FIRST_HORIZON = 0.02;

/**
 * The nodes that A* has reached and not yet expanded, by key: the cost so far plus a bound on the rest. Most never come
 * first, so a node's bound is only guessed at first, and only the nodes with keys below a horizon are queued.
 */
export class OpenList {
  private horizon = 0;
  private horizonStep = FIRST_HORIZON;

  constructor(
    private readonly state: SearchState,
    private readonly nodes: Nodes,
    private readonly heuristic: Heuristic,
    private readonly landmarks: LandmarkBound | null,
    /** Bounds are multiplied by this. */
    private readonly weight: number,
  ) {}

  /** No open node has a lower key. */
  get front(): number {
    return Math.min(this.state.queue.peekValue() ?? Infinity, this.horizon);
  }

  /** Records the ways from the parent's slot along the first `count` of `state.picked`. Each must beat those known. */
  reachAlong(parent: number, { target, cost: legs }: EdgeList, count: number): void {
    const { state, landmarks, weight, horizon } = this;
    state.reserveSlots(count);
    const { picked, toBeat, slotOf, cost, remaining, landmark, key, queue } = state;
    if (parent !== START) landmarks?.guessBy(landmark[parent]);
    const before = parent === START ? 0 : cost[parent];
    const remainingBefore = parent === START ? 0 : remaining[parent];
    for (let i = 0; i < count; i++) {
      const edge = picked[i];
      const node = target[edge];
      const total = before + legs[edge];
      if (toBeat[node] === Infinity) {
        const slot = state.slotCount++;
        slotOf[node] = slot;
        state.node[slot] = node;
        if (landmarks) {
          remaining[slot] = Math.max(weight * landmarks.guess(node), remainingBefore - weight * legs[edge]);
          landmark[slot] = GUESSED;
        } else this.setBound(slot);
      }
      const slot = slotOf[node];
      toBeat[node] = total * BETTER;
      cost[slot] = total;
      state.parent[slot] = parent;
      state.edge[slot] = edge;
      key[slot] = total + remaining[slot];
      if (key[slot] < horizon) queue.push(slot, key[slot]);
    }
  }

  /** Whether some node has a key below `costLimit`. If so, the least is then first in the queue. */
  hasNext(costLimit: number): boolean {
    const { queue, cost, remaining, key, landmark } = this.state;
    for (;;) {
      const queuedKey = queue.peekValue() ?? Infinity;
      if (queuedKey >= this.horizon || queuedKey >= costLimit) {
        if (this.widenHorizon(costLimit)) continue;
        return false;
      }
      const slot = queue.peek() ?? 0;
      const isGuessed = key[slot] !== Infinity && landmark[slot] === GUESSED;
      if (isGuessed) {
        this.setBound(slot);
        key[slot] = cost[slot] + remaining[slot];
      }
      if (key[slot] <= queuedKey) return true;
      queue.pop();
      if (isGuessed && key[slot] < this.horizon) queue.push(slot, key[slot]);
    }
  }

  /** Closes the node that `hasNext` found, and returns its slot. */
  take(): number {
    const { state, landmarks } = this;
    const slot = state.queue.pop() ?? 0;
    const node = state.node[slot];
    state.key[slot] = Infinity;
    // Weighted A* keeps its promise without expanding a node twice, as long as the node has a bound of its own.
    if (this.weight > 1 && landmarks?.knows(node) !== false) state.toBeat[node] = 0;
    return slot;
  }

  private setBound(slot: number): void {
    const { landmarks, state, nodes } = this;
    const node = state.node[slot];
    const straight = this.heuristic.from(nodes.x[node], nodes.y[node]);
    state.remaining[slot] = this.weight * (landmarks ? Math.max(straight, landmarks.from(node)) : straight);
    state.landmark[slot] = landmarks?.best ?? 0;
  }

  /** Queues the next open nodes. Returns false if none is left with a key below `costLimit`. */
  private widenHorizon(costLimit: number): boolean {
    if (this.horizon >= costLimit) return false;
    const { slotCount, key, queue, picked } = this.state;
    let least = Infinity;
    for (let slot = 0; slot < slotCount; slot++) if (key[slot] < least) least = key[slot];
    if (least >= costLimit) return false;
    const horizon = least * (1 + this.horizonStep) + Number.MIN_VALUE;
    this.horizon = horizon;
    this.horizonStep *= 2;
    let count = 0;
    for (let slot = 0; slot < slotCount; slot++) {
      picked[count] = slot;
      count += +(key[slot] < horizon);
    }
    for (let i = 0; i < count; i++) queue.push(picked[i], key[picked[i]]);
    return true;
  }
}
