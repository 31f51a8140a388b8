// Makes a piece that was taken from a scene fit to be kept: as a stamp's variation, or as a prefab.

import { InputError } from '../../errors.ts';
import { nameProblem } from '../edits/names.ts';
import { sceneSize } from '../edits/scene-list.ts';
import { idMaker } from '../ids.ts';
import { placedObjects } from '../layers.ts';
import { enforceLimit } from '../limits.ts';
import { rehomed } from '../prefabs/instance-objects.ts';
import type { Project, SavedStamp } from '../project.ts';
import type { Named } from '../references/reference.ts';
import { leadsBetweenScenes } from '../references/visitor.ts';
import { mapScene } from '../references/walk.ts';
import { mapShared, withFields } from '../sharing.ts';
import { objectsById } from './draft.ts';
import { type Piece, withInstances } from './piece.ts';

/** References name a piece as they do a scene, so none of them share an id. */
export function newPieceId({ scenes, prefabs = [], stamps = [] }: Project): number {
  return idMaker([...scenes, ...prefabs, ...stamps])();
}

export function enforcePieceSize(piece: Piece): void {
  const { columns, rows } = sceneSize(piece);
  enforceLimit('pieceTiles', Math.max(columns, rows));
}

/** References among its objects lead into the piece from now on. A property or a road lets go of any other object. */
export function savedAs(piece: Piece, { id, name }: Named): Piece {
  enforcePieceSize(piece);
  const ids = new Map([...objectsById(piece).keys()].map((each) => [each, each]));
  const layers = piece.layers.map((layer) =>
    layer.kind === 'objects'
      ? { ...layer, objects: layer.objects.map((object) => rehomed(object, piece.id, ids, id)) }
      : layer,
  );
  return { ...piece, id, name, layers };
}

/** How many references `savedAs` lets go of. */
export function outerReferenceCount(piece: Piece): number {
  let count = 0;
  mapScene(piece, {
    object(to, holder) {
      if (!leadsBetweenScenes(holder) && !objectsById(piece).has(Number(to.object))) count++;
      return to;
    },
  });
  return count;
}

export function isEmptyPiece({ layers, paintedAreas }: Piece): boolean {
  const hasCells = layers.some((layer) => layer.kind === 'tiles' && Object.keys(layer.cells).length);
  return !hasCells && !placedObjects(layers).length && !Object.keys(paintedAreas).length;
}

export function requireFreeName(others: readonly Named[] = [], { id, name }: Named, noun: string): void {
  const problem = nameProblem(others, id, name, noun);
  if (problem) throw new InputError(problem);
}

const variationOf = (piece: Piece, id: number) => ({
  weight: 1,
  piece: savedAs(withInstances(piece, []), { id, name: '' }),
});

export function addStamp(project: Project, stamp: Named, piece: Piece): Project {
  requireFreeName(project.stamps, stamp, 'stamp');
  return { ...project, stamps: [...(project.stamps ?? []), { ...stamp, variations: [variationOf(piece, stamp.id)] }] };
}

/** A stamp that is left with no variation goes. */
export function changeStamp(project: Project, id: number, change: (stamp: SavedStamp) => SavedStamp): Project {
  const changed = mapShared(project.stamps ?? [], (stamp) => (stamp.id === id ? change(stamp) : stamp));
  if (changed === project.stamps) return project;
  const stamps = changed.filter(({ variations }) => variations.length);
  return withFields(project, { stamps: stamps.length ? stamps : undefined });
}

export function addVariation(project: Project, id: number, piece: Piece): Project {
  return changeStamp(project, id, (stamp) => ({ ...stamp, variations: [...stamp.variations, variationOf(piece, id)] }));
}

export function renameStamp(project: Project, id: number, name: string): Project {
  requireFreeName(project.stamps, { id, name }, 'stamp');
  return changeStamp(project, id, (stamp) => withFields(stamp, { name }));
}

export function removeStamp(project: Project, id: number): Project {
  return changeStamp(project, id, (stamp) => ({ ...stamp, variations: [] }));
}
