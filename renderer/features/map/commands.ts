import { Film, type LucideIcon, Maximize, Moon, PictureInPicture2, Sun, ZoomIn, ZoomOut } from 'lucide-react';
import { playsAnimations } from '../../canvas/animation/clock.ts';
import { currentCamera, nextZoomStop } from '../../canvas/camera.ts';
import { menuSection } from '../../kernel/commands/command.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentTheme } from '../../kernel/theme.ts';
import { isMinimapOn } from './Minimap.tsx';

const zoomTo = (next: (zoom: number) => number) => (editor: Editor) => {
  const camera = currentCamera(editor);
  editor.view.setState({ camera: { ...camera, zoom: next(camera.zoom) } });
};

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
  ...menuSection('View', 20, [
    {
      id: 'view.minimap',
      label: 'Minimap when zoomed in',
      icon: PictureInPicture2,
      checked: isMinimapOn,
      run: (editor) => editor.preferences.set('minimap', !isMinimapOn(editor)),
    },
    {
      id: 'view.animations',
      label: 'Play animations',
      keywords: 'tiles water pause freeze',
      icon: Film,
      keys: ['Alt+A'],
      checked: playsAnimations,
      run: (editor) => editor.preferences.set('animations', !playsAnimations(editor)),
    },
  ]),
  ...menuSection('View', 90, [theming('dark', 'Dark theme', Moon), theming('light', 'Light theme', Sun)]),
].map((command) => ({ ...command, duringGesture: true }));
