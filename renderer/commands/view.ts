import { type LucideIcon, Maximize, Moon, PictureInPicture2, Sun, ZoomIn, ZoomOut } from 'lucide-react';
import { isMinimapOn } from '../canvas/Minimap.tsx';
import { isShown } from '../canvas/overlay.ts';
import { nextZoomStop } from '../document/camera.ts';
import { currentCamera } from '../document/current.ts';
import type { Editor } from '../editor/editor.ts';
import { currentTheme } from '../editor/theme.ts';
import { OVERLAYS } from '../registry/overlays.ts';
import { menuSection } from './command.ts';

const zoomTo = (next: (zoom: number) => number) => (editor: Editor) => {
  const camera = currentCamera(editor);
  editor.view.setState({ camera: { ...camera, zoom: next(camera.zoom) } });
};

const overlayCommands = OVERLAYS.flatMap((overlay) => {
  const { id, toggle } = overlay;
  if (!toggle) return [];
  return {
    id: `overlay.${id}`,
    label: toggle.label,
    icon: toggle.icon,
    keys: toggle.keys ? [toggle.keys] : [],
    checked: ({ view }: Editor) => isShown(overlay, view.getState()),
    run: ({ view }: Editor) =>
      view.setState((now) => ({ overlays: { ...now.overlays, [id]: !isShown(overlay, now) } })),
  };
});

function theming(theme: 'dark' | 'light', label: string, icon: LucideIcon) {
  return {
    id: `view.${theme}Theme`,
    label,
    icon,
    withoutProject: true,
    checked: (editor: Editor) => currentTheme(editor) === theme,
    run: (editor: Editor) => editor.preferences.set('theme', theme),
  };
}

export const viewCommands = [
  ...menuSection('View', 10, [
    {
      id: 'view.zoomIn',
      label: 'Zoom in',
      icon: ZoomIn,
      keys: ['Ctrl+=', 'Ctrl++', '+', '='],
      run: zoomTo((zoom) => nextZoomStop(zoom, 1)),
    },
    {
      id: 'view.zoomOut',
      label: 'Zoom out',
      icon: ZoomOut,
      keys: ['Ctrl+-', '-'],
      run: zoomTo((zoom) => nextZoomStop(zoom, -1)),
    },
    { id: 'view.actualSize', label: 'Actual size', keys: ['Ctrl+0'], run: zoomTo(() => 1) },
    {
      id: 'view.fit',
      label: 'Fit scene',
      icon: Maximize,
      keys: ['Ctrl+/'],
      run: ({ view }) => view.setState({ camera: null }),
    },
  ]),
  ...menuSection('View', 20, overlayCommands),
  ...menuSection('View', 20, [
    {
      id: 'view.minimap',
      label: 'Minimap when zoomed in',
      icon: PictureInPicture2,
      checked: isMinimapOn,
      run: (editor) => editor.preferences.set('minimap', !isMinimapOn(editor)),
    },
  ]),
  ...menuSection('View', 90, [theming('dark', 'Dark theme', Moon), theming('light', 'Light theme', Sun)]),
].map((command) => ({ ...command, duringGesture: true }));
