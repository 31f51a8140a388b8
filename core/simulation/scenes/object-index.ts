import { type Box, distanceToBox } from '../../geometry/box.ts';
import { distanceToOutline, type Outline, outlineBox } from '../../geometry/outline.ts';
import type { Point } from '../../geometry/point.ts';
import { type PlacedObject, placedObjects } from '../../scene/layers.ts';
import type { SceneObject } from '../../scene/objects.ts';
import { objectOutline } from '../../scene/placement.ts';
import type { Scene } from '../../scene/project.ts';
import { type Teleport, teleportsOf } from '../../scene/teleports.ts';
import { RoadNetwork } from './road-network.ts';

/** A shape that acts on an NPC that walks into it: a trigger zone or a teleport. */
export interface Zone {
  object: SceneObject;
  outline: Outline;
  box: Box;
  teleport?: Teleport;
}

/** The objects of one version of a scene that matter to NPCs. */
export class ObjectIndex {
  readonly spawns: PlacedObject[];
  readonly zones: Zone[];
  readonly network: RoadNetwork;

  constructor(
    readonly scene: Scene,
    triggerKinds: readonly string[],
  ) {
    const objects = placedObjects(scene.layers);
    this.spawns = objects.filter(({ object }) => object.role.kind === 'spawn');
    this.network = new RoadNetwork(objects);
    this.zones = [
      ...objects.filter(({ object }) => triggerKinds.includes(object.role.kind)).map(zoneOf),
      ...teleportsOf(scene).map((teleport) => ({ ...zoneOf(teleport.placed), teleport })),
    ];
  }
}

function zoneOf(placed: PlacedObject): Zone {
  const outline = objectOutline(placed);
  return { object: placed.object, outline, box: outlineBox(outline) };
}

/** The body's centre must be within `margin` of a shape. For a point or a line, touching the body is enough. */
export function isInZone({ outline, box }: Zone, body: Point & { radius: number }, margin = 0): boolean {
  const reach = outline.closed || outline.radius > 0 ? margin : Math.max(margin, body.radius);
  return distanceToBox(body, box) <= reach && distanceToOutline(outline, body) <= reach;
}
