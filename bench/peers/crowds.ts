// DetourCrowd and navcat's port of it, with the cheapest of the avoidance settings in Recast's demo.
import * as navcat from 'navcat';
import { crowd as navcatCrowds } from 'navcat/blocks';
import * as recast from 'recast-navigation';
import { distance, type Point } from '../../core/geometry/point.ts';
import type { Query } from '../maps/bench-map.ts';
import { RADIUS } from '../maps/grid.ts';
import { AREA_COSTS } from '../maps/ground.ts';
import type { NavcatMesh } from './navcat.ts';
import type { RecastMesh } from './recast.ts';

/** In map units a second. */
export const SPEED = 60;

/** Bodies that have each been sent to a goal. */
export interface Crowd {
  step(seconds: number): void;
  isPlanning(): boolean;
  positions(): Point[];
}

const { ANTICIPATE_TURNS, OBSTACLE_AVOIDANCE } = navcatCrowds.CrowdUpdateFlags;
const AGENT = {
  radius: RADIUS,
  height: 2,
  maxSpeed: SPEED,
  maxAcceleration: 8 * SPEED,
  collisionQueryRange: 6 * RADIUS,
  separationWeight: 0,
  updateFlags: ANTICIPATE_TURNS | OBSTACLE_AVOIDANCE,
};
const SAMPLING = { adaptiveDivs: 5, adaptiveRings: 2, adaptiveDepth: 1 };

/** The two number their states alike. */
const awaitsRoute = ({ targetState }: { targetState: number }) => targetState > navcatCrowds.AgentTargetState.VALID;

export function detourCrowd({ navMesh }: RecastMesh, walks: readonly Query[]): Crowd {
  const crowd = new recast.Crowd(navMesh, { maxAgents: walks.length, maxAgentRadius: RADIUS });
  Object.assign(crowd.raw.getObstacleAvoidanceParams(0), SAMPLING);
  const agents = walks.map(({ from, to }) => {
    const agent = crowd.addAgent({ x: from.x, y: 1, z: from.y }, AGENT);
    agent.requestMoveTarget({ x: to.x, y: 1, z: to.y });
    return agent;
  });
  return {
    step: (seconds) => crowd.update(seconds),
    isPlanning: () => agents.some(({ raw }) => awaitsRoute(raw)),
    positions: () => agents.map((agent) => agent.position()).map(({ x, z }) => ({ x, y: z })),
  };
}

/**
 * Each pursuer is given the target's position again by Polku's own rule: at most twice a second, and only once the
 * target has moved by a radius and an eighth of the distance.
 */
export function detourChase({ navMesh }: RecastMesh, starts: readonly Point[]) {
  const crowd = new recast.Crowd(navMesh, { maxAgents: starts.length, maxAgentRadius: RADIUS });
  Object.assign(crowd.raw.getObstacleAvoidanceParams(0), SAMPLING);
  for (const [area, cost] of AREA_COSTS.entries()) crowd.getFilter(0).setAreaCost(area, cost);
  const agents = starts.map(({ x, y }) => crowd.addAgent({ x, y: 1, z: y }, AGENT));
  const positionOf = (agent: recast.CrowdAgent) => {
    const { x, z } = agent.position();
    return { x, y: z };
  };
  const aims: Point[] = [];
  let steps = 0;
  return {
    step(seconds: number, target: Point): void {
      const period = Math.round(0.5 / seconds);
      for (let i = steps++ % period; i < agents.length; i += period) {
        if (aims[i] && distance(aims[i], target) <= RADIUS + distance(positionOf(agents[i]), target) / 8) continue;
        aims[i] = target;
        agents[i].requestMoveTarget({ x: target.x, y: 1, z: target.y });
      }
      crowd.update(seconds);
    },
    positions: () => agents.map(positionOf),
  };
}

export function navcatCrowd({ navMesh }: NavcatMesh, walks: readonly Query[]): Crowd {
  const crowd = { ...navcatCrowds.create(RADIUS), maxIterationsPerUpdate: 1e6, maxIterationsPerAgent: 1e4 };
  const queryFilter = navcat.DEFAULT_QUERY_FILTER;
  const obstacleAvoidance = { ...navcatCrowds.DEFAULT_OBSTACLE_AVOIDANCE_PARAMS, ...SAMPLING };
  for (const { from, to } of walks) {
    const id = navcatCrowds.addAgent(crowd, navMesh, [from.x, 1, from.y], { ...AGENT, queryFilter, obstacleAvoidance });
    const goal = navcat.findNearestPoly(
      navcat.createFindNearestPolyResult(),
      navMesh,
      [to.x, 1, to.y],
      [1, 4, 1],
      queryFilter,
    );
    navcatCrowds.requestMoveTarget(crowd, id, goal.nodeRef, goal.position);
  }
  const agents = Object.values(crowd.agents);
  return {
    step: (seconds) => navcatCrowds.update(crowd, navMesh, seconds),
    isPlanning: () => agents.some(awaitsRoute),
    positions: () => agents.map(({ position }) => ({ x: position[0], y: position[2] })),
  };
}
