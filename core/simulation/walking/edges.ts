// Takes a walker across a joined edge, into the next scene.
import { NOWHERE } from '../../navigation/ground/locate.ts';
import { SIDE_AXES, SIDES, type Side } from '../../scene/world.ts';
import { crossingExit, crossingsOf } from '../scenes/exits.ts';
import { sceneTravellerOf } from './exit-route.ts';
import { standAt, standingMeshPoint } from './mesh-placement.ts';
import type { Walker } from './walker.ts';
import { markTeleportsEntered } from './zones.ts';

/** A steered body that is this near to where its mesh stops, in map units, is pressing against the edge. */
const AT_EDGE = 0.1;

/** `slack` is how far along the edge the body may be from a crossing. Returns false if none is open there now. */
export function crossEdge(walker: Walker, side: Side, slack: number): boolean {
  const { body, goal, simScene, context } = walker;
  const along = body[SIDE_AXES[side].along];
  const gapTo = ({ start, end }: { start: number; end: number }) => Math.max(start - along, along - end, 0);
  const [open] = crossingsOf(simScene.scene, sceneTravellerOf(walker))
    .filter(({ crossing }) => crossing.side === side && crossing.surface === (walker.surface ?? crossing.surface))
    .sort((a, b) => gapTo(a.crossing) - gapTo(b.crossing));
  if (!open || gapTo(open.crossing) > slack + AT_EDGE) return false;
  const { next, landing } = crossingExit(open.crossing, open.next, along);
  const meshPoint = standingMeshPoint(next.navigator(walker.agent.name).space(walker.access), landing);
  if (!meshPoint) return false;

  const samePlace = { x: body.x + open.crossing.offset.x, y: body.y + open.crossing.offset.y };
  walker.moveToSimScene(context.simScenes.named(next.name));
  standAt(walker, meshPoint);
  markTeleportsEntered(walker);
  // It walks the step between the two meshes, so that it does not jump in a game that draws both scenes.
  Object.assign(body, samePlace, { polygon: NOWHERE });
  walker.offMeshMove = { to: landing, link: null, isAcrossEdge: true };
  walker.restPoint = null;
  walker.arrival = null;
  walker.distantSince = null;
  walker.report({ type: 'teleport', teleport: '', from: simScene.name, edge: side });
  if (goal) walker.go(Object.assign(goal, { via: [] }));
  return true;
}

/** A steered body crosses a joined edge that it walks against. */
export function crossEdgeAhead(walker: Walker): void {
  const { body } = walker;
  const { bounds, joins } = walker.simScene.navScene.scene;
  if (!joins) return;
  const steer = { x: body.steerX, y: body.steerY };
  for (const side of SIDES) {
    const { across, outwards } = SIDE_AXES[side];
    const isPressing = steer[across] * outwards > 0 && Math.abs(bounds[side] - body[across]) <= body.radius + AT_EDGE;
    if (isPressing && crossEdge(walker, side, 0)) return;
  }
}
