// Each cause of a failed route, in the words that a designer reads.
import { boxCentre } from '../../geometry/box.ts';
import { outlineBox } from '../../geometry/outline.ts';
import type { Point } from '../../geometry/point.ts';
import type { Project } from '../../scene/project.ts';
import type { Door } from '../nav-scene/doors.ts';
import type { Explanation, Gap } from '../types.ts';
import { type DirectedLink, whyBlocked } from '../walkable-space/directed-links.ts';
import type { Blocker } from './blocker.ts';

const positionOf = ({ x, y }: Point) => ({ x, y });
const rounded = (length: number) => Math.round(length * 10) / 10;

function areaName({ areaTypes }: Project, area: number): string {
  return areaTypes.find(({ id }) => id === area)?.name ?? `area type ${area}`;
}

export function gapExplanation({ x, y, width }: Gap, radius: number): Explanation {
  const needed = 2 * radius;
  const message =
    rounded(width) < rounded(needed)
      ? `This gap is ${rounded(width)} wide and the body needs ${rounded(needed)}.`
      : `This gap is ${rounded(width)} wide, too tight round its corners for a body ${rounded(needed)} wide.`;
  return { cause: 'gap', x, y, width, needed, message };
}

export function doorExplanation({ name, key, outline }: Door): Explanation {
  const door = name ? `The door "${name}"` : 'This door';
  const message = key ? `${door} is shut and needs the key "${key}".` : `${door} is shut.`;
  return { cause: 'door', ...boxCentre(outlineBox(outline)), door: name, key, message };
}

export function surfaceExplanation(project: Project, areaId: number, at: Point): Explanation {
  const area = areaName(project, areaId);
  return {
    cause: 'surface',
    ...positionOf(at),
    area,
    message: `That is ${area}, which is not on this body's surface.`,
  };
}

function forbiddenExplanation(project: Project, areaId: number, at: Point): Explanation {
  const area = areaName(project, areaId);
  return {
    cause: 'forbidden-area',
    ...positionOf(at),
    area,
    message: `That is ${area}, which this body may not enter.`,
  };
}

function linkExplanation(directed: DirectedLink): Explanation | null {
  const { name: link, role } = directed.definition.source;
  const position = positionOf(directed.from);
  const { project } = directed.from.field.navScene;
  switch (whyBlocked(directed)) {
    case 'direction':
      return { cause: 'link-direction', ...position, link, message: `The link "${link}" runs the other way.` };
    case 'off':
      return { cause: 'link-off', ...position, link, message: `The link "${link}" is switched off.` };
    case 'key': {
      const key = role.requires;
      return { cause: 'link-key', ...position, link, key, message: `The link "${link}" needs "${key}".` };
    }
    case 'forbidden':
      return forbiddenExplanation(project, project.linkArea ?? 0, position);
    default:
      return null;
  }
}

export function blockerExplanation({ field, region, link, at }: Blocker): Explanation {
  const door = field.shutDoorOf(region);
  const ofGround = door
    ? doorExplanation(door)
    : forbiddenExplanation(field.navScene.project, region.area, link?.to ?? at);
  return (link && linkExplanation(link)) ?? ofGround;
}

export function offMeshExplanation(end: 'start' | 'goal', at: Point, where: 'outside' | 'solid' | 'cramped') {
  const reasons = {
    outside: 'lies outside the scene',
    solid: 'is inside a solid',
    cramped: 'has no room for this body',
  };
  return { cause: 'off-mesh', ...positionOf(at), end, message: `The ${end} ${reasons[where]}.` } as const;
}

export function noWayExplanation(cause: 'no-link' | 'walled-off', at: Point): Explanation {
  const messages = {
    'no-link': 'The goal is on another surface, and no link leads there.',
    'walled-off': 'The goal is walled off. This is as near as the body gets.',
  };
  return { cause, ...positionOf(at), message: messages[cause] };
}

export function solidExplanation(at: Point): Explanation {
  return { cause: 'walled-off', ...positionOf(at), message: 'A solid blocks the way here.' };
}
