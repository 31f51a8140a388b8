// What all tools that put down a piece of level share.
import { rangeRuns } from '../../../../core/scene/cell-runs.ts';
import { blocksOf, cellFrom } from '../../../../core/scene/pieces/cell-layers.ts';
import { objectsById } from '../../../../core/scene/pieces/draft.ts';
import { PAINTED_AREAS, type Placement } from '../../../../core/scene/pieces/instance.ts';
import { contentLayers, matchingLayer, valueSetOf } from '../../../../core/scene/pieces/layers.ts';
import { valueIn } from '../../../../core/scene/pieces/paint.ts';
import type { Piece } from '../../../../core/scene/pieces/piece.ts';
import { placedObjectsOf } from '../../../../core/scene/pieces/put.ts';
import { holdsPrefab } from '../../../../core/scene/prefabs/instances.ts';
import type { Mark } from '../../../kernel/tools/tool.ts';
import { currentProject, currentScene, type EditorStores } from '../../../kernel/view/current.ts';
import { paintingMark } from './tile-grid.ts';

/** More would make the ghost lag behind the pointer. */
const MOST_GHOST_OBJECTS = 200;

/** The piece's one layer, if it is nothing but tiles on that. Such a piece goes on the chosen layer, whatever its name. */
export function loneTileLayer(piece: Piece) {
  const [first, ...others] = contentLayers(piece.layers);
  const isLone = !others.length && !piece.instances && !Object.keys(piece.paintedAreas).length;
  return isLone && first?.layer.kind === 'tiles' && valueSetOf(first.layer) === undefined ? first.layer : undefined;
}

/** Whether the piece would land on a locked layer, or put a prefab inside itself. If so, the user is told. */
export function refusesPiece(
  editor: EditorStores,
  piece: Piece,
  prefabs = piece.prefabBases?.map((base) => base.piece),
): boolean {
  const scene = currentScene(editor);
  if (prefabs?.some(({ id }) => holdsPrefab(currentProject(editor), id, scene.id))) {
    editor.notices.show('warning', 'A prefab cannot be inside itself', [`This holds an instance of "${scene.name}".`]);
    return true;
  }
  const locked = contentLayers(piece.layers)
    .map(({ layer }) => matchingLayer(scene, layer))
    .find((each) => each?.locked);
  if (locked) editor.notices.show('warning', `The layer "${locked.layer.name}" is locked`, ['Unlock it first.']);
  return locked !== undefined;
}

export function objectGhosts(editor: EditorStores, piece: Piece, placement: Placement): Mark[] {
  if (objectsById(piece).size > MOST_GHOST_OBJECTS) return [];
  return placedObjectsOf(piece, currentScene(editor), placement).map((object) => ({ kind: 'object', object }));
}

/** The piece's tiles and objects as they would lie. */
export function pieceGhost(editor: EditorStores, piece: Piece, placement: Placement): Mark[] {
  const { tileWidth: width, tileHeight: height } = currentScene(editor);
  const blocks = blocksOf(piece, placement).filter(({ source }) => source.id !== PAINTED_AREAS);
  const layers = blocks.map((block): Mark => {
    const matching = block.source.layer && matchingLayer(currentScene(editor), block.source.layer);
    const grid = {
      offset: matching?.offset ?? { x: 0, y: 0 },
      cell: block.source.layer?.cellSize ?? { width, height },
    };
    const origin = cellFrom(grid, placement);
    const [left, right] = [block.left + origin.column, block.right + origin.column];
    const runs = rangeRuns({ left, top: block.top + origin.row, right, bottom: block.bottom + origin.row });
    return {
      ...paintingMark(grid, { runs, valueAt: (column, row) => valueIn(block, origin, column, row) }),
      bare: true,
    };
  });
  return [...layers, ...objectGhosts(editor, piece, placement)];
}
