// The parts of a selection that the designer can leave out of a stamp or a prefab.
import { counted } from '../../../core/formats/text.ts';
import { blocksOf, cellLayersOf } from '../../../core/scene/pieces/cell-layers.ts';
import { objectsById } from '../../../core/scene/pieces/draft.ts';
import { isMostlyGround } from '../../../core/scene/pieces/ground.ts';
import { UPRIGHT } from '../../../core/scene/pieces/orientation.ts';
import { portionOfObjects } from '../../../core/scene/pieces/region.ts';
import { type Portion, takePiece } from '../../../core/scene/pieces/take.ts';
import type { Scene } from '../../../core/scene/project.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentScene } from '../../kernel/view/current.ts';
import { hasSelection, selectedIds } from '../../kernel/view/selection.ts';
import { activePortion } from '../selection/index.ts';

export interface Part {
  layerId: number;
  name: string;
  amount: string;
  /** It is mostly more of what lies all round the selection, such as the grass under a house. */
  isGround: boolean;
}

export function portionToSave(editor: Editor): Portion | null {
  return (
    activePortion(editor) ?? (hasSelection(editor) ? portionOfObjects(currentScene(editor), selectedIds(editor)) : null)
  );
}

/** Topmost first, as the Layers panel has them. */
export function partsOf(scene: Scene, portion: Portion): Part[] {
  const piece = takePiece(scene, portion)?.piece;
  if (!piece) return [];
  const cells = blocksOf(piece, UPRIGHT).map(({ source: { id, layer }, values }) => ({
    layerId: id,
    name: layer?.name ?? 'Painted areas',
    amount: counted(values.filter(Boolean).length, 'cell'),
    isGround: cellLayersOf(scene).some((each) => each.id === id && isMostlyGround(each, portion.boxes, scene.bounds)),
  }));
  const objects = piece.layers.flatMap((layer) =>
    layer.kind === 'objects'
      ? { layerId: layer.id, name: layer.name, amount: counted(layer.objects.length, 'object'), isGround: false }
      : [],
  );
  const height = ({ layerId }: Part) => piece.layers.findIndex(({ id }) => id === layerId);
  return [...cells, ...objects].sort((a, b) => height(b) - height(a));
}

export function withoutParts(scene: Scene, portion: Portion, layerIds: readonly number[]): Portion {
  const isKept = (layerId = 0) => !layerIds.includes(layerId);
  const objects = portion.objects.filter((id) => isKept(objectsById(scene).get(id)?.layerId));
  return { ...portion, cellLayers: portion.cellLayers.filter((id) => isKept(id)), objects };
}
