import { confined, type Painting, withPainting } from '../../../../core/scene/cell-runs.ts';
import { newTileLayer } from '../../../../core/scene/defaults.ts';
import { cellsInScene } from '../../../../core/scene/edits/tiles.ts';
import type { Scene } from '../../../../core/scene/project.ts';
import { withFields } from '../../../../core/scene/sharing.ts';
import { currentScene, type EditorStores } from '../../../kernel/view/current.ts';
import { type PaintTarget, sceneGrid } from '../../tiles/index.ts';
import { currentAreaType } from '../tools/roles.ts';

/** Areas can be painted only inside the scene, but erased anywhere. */
function paintAreas(scene: Scene, painting: Painting): Scene {
  const inside = cellsInScene(scene, { layer: newTileLayer(0, ''), offset: { x: 0, y: 0 } });
  return withFields(scene, { paintedAreas: withPainting(scene.paintedAreas, confined(painting, inside)) });
}

const areaGrid = (editor: EditorStores) => sceneGrid(currentScene(editor));

/** The scene's own cells, which hold area types' ids. */
export const PAINTED_AREAS: PaintTarget = {
  grid: areaGrid,
  claim: () => paintAreas,
  ghost: (editor, { runs }, tone) => [
    {
      kind: 'painting',
      ...areaGrid(editor),
      painting: { runs, valueAt: () => undefined },
      tone,
      fill: tone === 'accent' ? currentAreaType(editor).color : undefined,
    },
  ],
};
