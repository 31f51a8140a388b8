// How the report names and places each kind of element that has an id.
import type { Point } from '../../geometry/point.ts';
import { KINDS } from '../kinds/kinds.ts';
import type { Layer } from '../layers.ts';
import type { SceneObject } from '../objects.ts';
import type { Scene } from '../project.ts';
import type { Named } from '../references/reference.ts';
import type { Cursor } from './cursor.ts';
import { singular, titleOf, wordsFor } from './wording.ts';

export function atScene(at: Cursor, scene: Scene): Cursor {
  return at.element(titleOf('scene', scene), { scene: scene.id }).with({
    aspect: 'art',
    within: ` in "${scene.name}"`,
    cellCentre: (column, row) => ({ x: (column + 0.5) * scene.tileWidth, y: (row + 0.5) * scene.tileHeight }),
  });
}

/** `offset` is the layer's whole offset. */
export function atLayer(at: Cursor, layer: Layer, offset: Point): Cursor {
  const size = layer.kind === 'tiles' && layer.cellSize;
  const unshifted = size
    ? (column: number, row: number) => ({ x: (column + 0.5) * size.width, y: (row + 0.5) * size.height })
    : at.position.cellCentre;
  const cellCentre = (column: number, row: number) => {
    const { x = 0, y = 0 } = unshifted?.(column, row) ?? {};
    return { x: x + offset.x, y: y + offset.y };
  };
  const title = titleOf(layer.kind === 'group' ? 'group' : 'layer', layer);
  return at.element(title, { layer: layer.id }).with({ cellCentre });
}

export function atObject(at: Cursor, object: SceneObject, offset: Point): Cursor {
  const noun = object.role.kind === 'none' ? 'object' : KINDS[object.role.kind].label.toLowerCase();
  const point = { x: object.x + offset.x, y: object.y + offset.y };
  return at.element(titleOf(noun, object), { object: object.id, point });
}

/** `at` is at the list that holds the element. */
export function atElement(at: Cursor, element: Named): Cursor {
  // The list of this name holds the project's scenes.
  if (at.key === 'scenes') return atScene(at, element as Scene);
  const title = titleOf(singular(wordsFor(at.key)), element);
  const inside = at.element(title, at.key === 'tilesets' ? { tileset: element.id } : {});
  return inside.with({ within: ` of ${inside.title}` });
}
