import type { MeshPoint } from '../navigation/ground/mesh-point.ts';
import type { WalkableSpace } from '../navigation/walkable-space/walkable-space.ts';
import type { MoveVisitor, Terminal } from './graph.ts';

/** The links that the body may take, as moves between the nodes that their ends join. */
export class LinkMoves {
  private readonly byNode = new Map<number, Parameters<MoveVisitor>[]>();

  constructor({ links }: WalkableSpace, join: (meshPoint: MeshPoint) => Terminal[]) {
    for (const link of links) {
      const [[from], [to]] = [join(link.from), join(link.to)];
      if (!from || !to) continue;
      const moves = this.byNode.get(from.node) ?? [];
      this.byNode.set(from.node, moves);
      moves.push([to.node, from.cost + link.cost + to.cost, { from: from.end, to: to.end }]);
    }
  }

  forEachFrom(node: number, visit: MoveVisitor): void {
    const moves = this.byNode.get(node);
    if (moves) for (const move of moves) visit(...move);
  }
}
