import type { Point } from '../../../core/geometry/point.ts';
import { currentCamera } from '../../canvas/camera.ts';
import { currentScene, type EditorStores, showScene } from '../../kernel/view/current.ts';
import { defineViewSlice } from '../../kernel/view/view-slice.ts';

export const INSIGHTS_PANEL = { id: 'insights', slot: 'dock' } as const;

export type Insight = 'reach' | 'chokes' | 'traffic' | 'keys';

export interface ScenePoint extends Point {
  sceneId: number;
}

interface InsightsView {
  insight: Insight;
  /** Where the user has put the start of Reach and of Keys and locks. Null leaves it to the level. */
  start: ScenePoint | null;
  /** The next click on the map puts the start there. */
  isPlacing: boolean;
  opensDoors: boolean;
  /** Seconds between contour lines. Null fits them to the scene. */
  interval: number | null;
  heat: 'both' | 'walked' | 'waited';
  /** The row of the list that was last gone to. */
  visited: string | null;
}

export const insightsView = defineViewSlice<InsightsView>(
  { insight: 'reach', start: null, isPlacing: false, opensDoors: false, interval: null, heat: 'both', visited: null },
  { withProject: ['start', 'isPlacing', 'interval', 'visited'] },
);

/** Null while the panel is not in front. Nothing is then computed or drawn. */
export function shownInsight(editor: EditorStores): Insight | null {
  return editor.view.getState().tabs.dock === INSIGHTS_PANEL.id ? insightsView(editor).getState().insight : null;
}

export function putStart(editor: EditorStores, { x, y }: Point): undefined {
  insightsView(editor).setState({ start: { sceneId: currentScene(editor).id, x, y }, isPlacing: false });
}

/** Near enough to see a gap of one tile. */
const MIN_VISIT_ZOOM = 1.5;

export function visit(editor: EditorStores, row: string, { sceneId, x, y }: ScenePoint): void {
  showScene(editor, sceneId);
  editor.view.setState({ camera: { x, y, zoom: Math.max(currentCamera(editor).zoom, MIN_VISIT_ZOOM) } });
  insightsView(editor).setState({ visited: row });
}
