import { Waypoints } from 'lucide-react';
import { currentScene } from '../../document/current.ts';
import type { Editor } from '../../editor/editor.ts';
import { MESH_VIEWS } from '../../registry/mesh-views.ts';
import type { Overlay } from '../overlay.ts';

const DIMMING = 0.55;

export const currentMeshView = ({ view }: Editor) => MESH_VIEWS[view.getState().meshView];

export const meshOverlay: Overlay = {
  id: 'mesh',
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
