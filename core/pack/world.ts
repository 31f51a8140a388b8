// A scene's place in its world. It lies at the top of the scene's table, so reading it decodes nothing else.
import type { Builder, Offset } from 'flatbuffers';
import type { Scene, WorldPosition } from '../scene/project.ts';
import * as stored from './generated/schema.ts';
import { damaged } from './pack-error.ts';
import { optional, required } from './read-values.ts';
import { writeIntegers, writeText } from './write-values.ts';

export type ScenePlace = Pick<Scene, 'bounds' | 'worldPosition' | 'joins'>;

export function writeWorldPosition(builder: Builder, position: WorldPosition | undefined): Offset {
  if (!position) return 0;
  const world = writeText(builder, position.world);
  stored.WorldPosition.startWorldPosition(builder);
  stored.WorldPosition.addX(builder, position.x);
  stored.WorldPosition.addY(builder, position.y);
  stored.WorldPosition.addWorld(builder, world);
  stored.WorldPosition.addDepth(builder, position.depth);
  return stored.WorldPosition.endWorldPosition(builder);
}

/** A name stands only for a scene that the project lacks, so it is left out. */
export function writeJoins(builder: Builder, { joins = [] }: Scene): Offset {
  const ids = joins.filter((join) => typeof join === 'number');
  return writeIntegers(builder, ids);
}

function readWorldPosition(position: stored.WorldPosition | null): WorldPosition | null {
  if (!position) return null;
  const [x, y] = [position.x(), position.y()];
  if (!Number.isFinite(x) || !Number.isFinite(y)) throw damaged('a number is not finite');
  return { world: position.world(), x, y, depth: position.depth() };
}

export function readScenePlace(scene: stored.Scene): ScenePlace {
  const bounds = required(scene.bounds());
  const joins = [...(scene.joinsArray() ?? [])];
  return {
    bounds: { left: bounds.left(), top: bounds.top(), right: bounds.right(), bottom: bounds.bottom() },
    ...optional('worldPosition', readWorldPosition(scene.worldPosition())),
    ...optional('joins', joins.length ? joins : null),
  };
}
