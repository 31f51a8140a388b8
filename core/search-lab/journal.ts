import type { Point } from '../geometry/point.ts';
import type { Transition } from './graph.ts';

/** Stands for no node, opening or transition. */
export const NONE = -1;
/** A step that no search reaches. */
export const NEVER = 2 ** 30 - 1;

/**
 * The log of a search, as columns of numbers. Each step expands one node, and step 0 is before the first. An opening is
 * one entry in the open list. A node has several if a better path is found while it is open.
 */
export interface Steps<Column extends ArrayLike<number> = ArrayLike<number>> {
  /** In order of discovery. `openedAt` and `closedAt` are the steps at which a node was first opened and closed. */
  nodes: Record<'x' | 'y' | 'h' | 'openedAt' | 'closedAt' | 'lastOpening', Column>;
  /** `parent` is the opening that it came from, and `earlier` the one before it of the same node. */
  openings: Record<'node' | 'g' | 'parent' | 'earlier' | 'step' | 'transition', Column>;
  /** Four numbers each: from x and y, to x and y. */
  transitions: Column;
  /** The opening that each step expanded, from step 1 on. */
  expansions: Column;
}

/** Records the steps while a search runs. */
export class Journal implements Steps<number[]> {
  readonly nodes: Steps<number[]>['nodes'] & { graphNode: number[] } = {
    graphNode: [],
    x: [],
    y: [],
    h: [],
    openedAt: [],
    closedAt: [],
    lastOpening: [],
  };
  readonly openings: Steps<number[]>['openings'] = {
    node: [],
    g: [],
    parent: [],
    earlier: [],
    step: [],
    transition: [],
  };
  readonly transitions: number[] = [];
  readonly expansions: number[] = [];

  addNode(graphNode: number, { x, y }: Point, h: number): number {
    const { nodes } = this;
    nodes.x.push(x);
    nodes.y.push(y);
    nodes.h.push(h);
    nodes.openedAt.push(this.expansions.length);
    nodes.closedAt.push(NEVER);
    nodes.lastOpening.push(NONE);
    return nodes.graphNode.push(graphNode) - 1;
  }

  open(node: number, g: number, parent: number, transition?: Transition): number {
    const { nodes, openings, transitions } = this;
    openings.g.push(g);
    openings.parent.push(parent);
    openings.earlier.push(nodes.lastOpening[node]);
    openings.step.push(this.expansions.length);
    openings.transition.push(transition ? transitions.length : NONE);
    if (transition) transitions.push(transition.from.x, transition.from.y, transition.to.x, transition.to.y);
    nodes.lastOpening[node] = openings.node.push(node) - 1;
    return nodes.lastOpening[node];
  }

  close(opening: number): void {
    const { closedAt } = this.nodes;
    const node = this.openings.node[opening];
    closedAt[node] = Math.min(closedAt[node], this.expansions.push(opening));
  }

  /** Copies the steps into typed arrays, which are fast to send between threads. */
  pack(): Steps {
    const { nodes, openings } = this;
    return {
      nodes: {
        x: new Float64Array(nodes.x),
        y: new Float64Array(nodes.y),
        h: new Float32Array(nodes.h),
        openedAt: new Int32Array(nodes.openedAt),
        closedAt: new Int32Array(nodes.closedAt),
        lastOpening: new Int32Array(nodes.lastOpening),
      },
      openings: {
        node: new Int32Array(openings.node),
        g: new Float32Array(openings.g),
        parent: new Int32Array(openings.parent),
        earlier: new Int32Array(openings.earlier),
        step: new Int32Array(openings.step),
        transition: new Int32Array(openings.transition),
      },
      transitions: new Float64Array(this.transitions),
      expansions: new Int32Array(this.expansions),
    };
  }
}
