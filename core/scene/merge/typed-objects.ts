// After the merge: an object that one side placed follows what the other side changed in its type.
import { placedObjects } from '../layers.ts';
import type { TypeBase } from '../object-types/objects.ts';
import { rebaseObjects, typeBasesOf } from '../object-types/type-bases.ts';
import type { SceneObject } from '../objects.ts';
import { mapPieces, type Piece, piecesOf } from '../pieces/piece.ts';
import type { Project, Scene } from '../project.ts';
import { mapShared, withFields } from '../sharing.ts';
import type { Cursor } from './cursor.ts';
import { isEqual, mapVersions } from './plain-data.ts';
import type { Versions } from './types.ts';

const objectsById = (scene?: Scene) =>
  new Map(placedObjects(scene?.layers ?? []).map(({ object }) => [object.id, object]));

const takenFromType = (object?: SceneObject) => object && [object.type, object.shape, object.role];

/** `bases` are the types as each version has them, and `wanted` as the result has. */
export function withTypesFollowed(
  merged: Scene,
  scenes: Versions<Scene | undefined>,
  bases: Versions<readonly TypeBase[]>,
  wanted: readonly TypeBase[],
  warn: (warning: string) => void,
): Scene {
  const objects = mapVersions(scenes, objectsById);
  return (['ours', 'theirs'] as const).reduce((scene, side) => {
    const others = objects[side === 'ours' ? 'theirs' : 'ours'];
    const isFromSide = ({ id }: SceneObject) => {
      const own = takenFromType(objects[side].get(id));
      return !!own && (!others.has(id) || !isEqual(own, takenFromType(objects.base?.get(id))));
    };
    return rebaseObjects(scene, bases[side], wanted, warn, isFromSide);
  }, merged);
}

export function withTypesFollowedEverywhere(merged: Project, projects: Versions<Project>, at: Cursor): Project {
  const [bases, wanted] = [mapVersions(projects, typeBasesOf), typeBasesOf(merged)];
  if (isEqual(bases.ours, bases.theirs)) return merged;
  const follow = (scene: Scene, find: (project: Project) => Scene | undefined) =>
    withTypesFollowed(scene, mapVersions(projects, find), bases, wanted, (warning) => at.note('conflict', warning));
  const byId = (list: readonly Scene[] | undefined, { id }: Scene) => list?.find((each) => each.id === id);
  // A stamp's piece is never edited, and its id need not be unique.
  const inPiece = (piece: Piece) =>
    follow(piece, (side) =>
      merged.prefabs?.includes(piece) ? byId(side.prefabs, piece) : piecesOf(side).find((each) => isEqual(each, piece)),
    );
  const scenes = mapShared(merged.scenes, (scene) => follow(scene, (side) => byId(side.scenes, scene)));
  return withFields(mapPieces(merged, inPiece), { scenes });
}
