import type { Point } from '../geometry/point.ts';
import type { Crossing } from './graph.ts';

/** In place of a node, an opening or a crossing. */
export const NONE = -1;
/** A step that no search reaches. */
export const NEVER = 2 ** 30 - 1;

/**
 * All that a search did, as columns of numbers. A step expands one node, and step 0 is before the first.
 * An opening is one way to a node: a node has several when a better way turns up while it is open.
 */
export interface Steps<Column extends ArrayLike<number> = ArrayLike<number>> {
  /** In the order in which they were met. `openedAt` and `closedAt` are the steps at which that first happened. */
  nodes: Record<'x' | 'y' | 'h' | 'openedAt' | 'closedAt' | 'lastOpening', Column>;
  /** `parent` is the opening that it came from, and `earlier` the one before it of the same node. */
  openings: Record<'node' | 'g' | 'parent' | 'earlier' | 'step' | 'crossing', Column>;
  /** Four numbers each: from x and y, to x and y. */
  crossings: Column;
  /** The opening that each step expanded, from step 1 on. */
  expansions: Column;
}

/** The steps as they are written. */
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
  readonly openings: Steps<number[]>['openings'] = { node: [], g: [], parent: [], earlier: [], step: [], crossing: [] };
  readonly crossings: number[] = [];
  readonly expansions: number[] = [];

  meet(graphNode: number, { x, y }: Point, h: number): number {
    const { nodes } = this;
    nodes.x.push(x);
    nodes.y.push(y);
    nodes.h.push(h);
    nodes.openedAt.push(this.expansions.length);
    nodes.closedAt.push(NEVER);
    nodes.lastOpening.push(NONE);
    return nodes.graphNode.push(graphNode) - 1;
  }

  open(node: number, g: number, parent: number, crossing?: Crossing): number {
    const { nodes, openings, crossings } = this;
    openings.g.push(g);
    openings.parent.push(parent);
    openings.earlier.push(nodes.lastOpening[node]);
    openings.step.push(this.expansions.length);
    openings.crossing.push(crossing ? crossings.length : NONE);
    if (crossing) crossings.push(crossing.from.x, crossing.from.y, crossing.to.x, crossing.to.y);
    nodes.lastOpening[node] = openings.node.push(node) - 1;
    return nodes.lastOpening[node];
  }

  close(opening: number): void {
    const { closedAt } = this.nodes;
    const node = this.openings.node[opening];
    closedAt[node] = Math.min(closedAt[node], this.expansions.push(opening));
  }

  /** In typed arrays, which cross between threads as plain bytes. */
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
        crossing: new Int32Array(openings.crossing),
      },
      crossings: new Float64Array(this.crossings),
      expansions: new Int32Array(this.expansions),
    };
  }
}
