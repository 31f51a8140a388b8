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
  inputs: (editor) => [currentMeshView(editor), ...currentMeshView(editor).inputs(editor)],
  painter(editor) {
    let view = currentMeshView(editor);
    let paint = view.painter(editor);
    return (frame) => {
      if (view !== currentMeshView(editor)) {
        view = currentMeshView(editor);
        paint = view.painter(editor);
      }
      if (view.dimsArt) {
        const { context, theme } = frame;
        const { left, top, right, bottom } = currentScene(editor).bounds;
        context.globalAlpha = DIMMING;
        context.fillStyle = theme.paper;
        context.fillRect(left, top, right - left, bottom - top);
        context.globalAlpha = 1;
      }
      paint(frame);
    };
  },
};
