import { Waypoints } from 'lucide-react';
import type { Editor } from '../../../kernel/editor.ts';
import type { Overlay } from '../../../kernel/overlays/overlay.ts';
import { currentScene } from '../../../kernel/view/current.ts';
import { navigationView } from '../view.ts';
import { MESH_VIEWS } from './mesh-views.ts';

const DIMMING = 0.55;

export const currentMeshView = (editor: Editor) => MESH_VIEWS[navigationView(editor).getState().meshView];

export const meshOverlay: Overlay = {
  id: 'mesh',
  order: 50,
  plane: 'data',
  toggle: { label: 'Navmesh', keys: 'M', icon: Waypoints, shown: true },
  painter(editor) {
    let view = currentMeshView(editor);
    let painter = view.painter(editor);
    let { bounds } = currentScene(editor);
    return {
      refresh(frame) {
        const isNewView = view !== currentMeshView(editor);
        const isResized = bounds !== currentScene(editor).bounds;
        view = currentMeshView(editor);
        bounds = currentScene(editor).bounds;
        if (isNewView) painter = view.painter(editor);
        return painter.refresh(frame).concat(isNewView || isResized ? [frame.box] : []);
      },
      paint(frame, damage) {
        const { context, theme } = frame;
        if (view.dimsArt) {
          context.globalAlpha = DIMMING;
          context.fillStyle = theme.paper;
          context.fillRect(bounds.left, bounds.top, bounds.right - bounds.left, bounds.bottom - bounds.top);
        }
        painter.paint(frame, damage);
      },
    };
  },
};
