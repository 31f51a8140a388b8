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

  /** Records the ways from the parent along the first `count` of `state.picked`. Each must beat those known. */
  reachAlong(parent: number, { target, cost: legs }: EdgeList, count: number): void {
    const { state, landmarks, weight, horizon } = this;
    const { picked, toBeat, cost, remaining, landmark, reached, isOpen, queue } = state;
    const before = parent === START ? 0 : cost[parent];
    const remainingBefore = parent === START ? 0 : remaining[parent];
    for (let i = 0; i < count; i++) {
      const edge = picked[i];
      const node = target[edge];
      const total = before + legs[edge];
      if (toBeat[node] === Infinity) {
        reached[state.reachedCount++] = node;
        if (landmarks) {
          remaining[node] = Math.max(weight * landmarks.guess(node), remainingBefore - weight * legs[edge]);
          landmark[node] = GUESSED;
        } else this.setBound(node);
      }
      toBeat[node] = total * BETTER;
      cost[node] = total;
      state.parent[node] = parent;
      state.edge[node] = edge;
      isOpen[node] = 1;
      if (total + remaining[node] < horizon) queue.push(node, total + remaining[node]);
    }
  }

  /** Whether some node has a key below `costLimit`. If so, the least is then first in the queue. */
  hasNext(costLimit: number): boolean {
    const { queue, cost, remaining, isOpen, landmark } = this.state;
    for (;;) {
      const queuedKey = queue.peekValue() ?? Infinity;
      if (queuedKey >= this.horizon || queuedKey >= costLimit) {
        if (this.widenHorizon(costLimit)) continue;
        return false;
      }
      const node = queue.peek() ?? 0;
      const isGuessed = isOpen[node] && landmark[node] === GUESSED;
      if (isGuessed) this.setBound(node);
      const key = cost[node] + remaining[node];
      if (isOpen[node] && key <= queuedKey) return true;
      queue.pop();
      if (isGuessed && key < this.horizon) queue.push(node, key);
    }
  }

  /** Closes the node that `hasNext` found, and returns it. */
  take(): number {
    const { state, landmarks } = this;
    const node = state.queue.pop() ?? 0;
    state.isOpen[node] = 0;
    // Weighted A* keeps its promise without expanding a node twice, as long as the node has a bound of its own.
    if (this.weight > 1 && landmarks?.knows(node) !== false) state.toBeat[node] = 0;
    landmarks?.guessBy(state.landmark[node]);
    return node;
  }

  private setBound(node: number): void {
    const { landmarks, state, nodes } = this;
    const straight = this.heuristic.from(nodes.x[node], nodes.y[node]);
    state.remaining[node] = this.weight * (landmarks ? Math.max(straight, landmarks.from(node)) : straight);
    state.landmark[node] = landmarks?.best ?? 0;
  }

  /** Queues the next open nodes. Returns false if none is left with a key below `costLimit`. */
  private widenHorizon(costLimit: number): boolean {
    if (this.horizon >= costLimit) return false;
    const { reached, reachedCount, isOpen, cost, remaining, queue } = this.state;
    let least = Infinity;
    for (let i = 0; i < reachedCount; i++) {
      const key = cost[reached[i]] + remaining[reached[i]];
      if (key < least && isOpen[reached[i]]) least = key;
    }
    if (least >= costLimit) return false;
    this.horizon = least * (1 + this.horizonStep) + Number.MIN_VALUE;
    this.horizonStep *= 2;
    for (let i = 0; i < reachedCount; i++) {
      const key = cost[reached[i]] + remaining[reached[i]];
      if (key < this.horizon && isOpen[reached[i]]) queue.push(reached[i], key);
    }
    return true;
  }
}
