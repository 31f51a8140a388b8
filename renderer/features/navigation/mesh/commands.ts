import { menuSection } from '../../../kernel/commands/command.ts';
import type { Editor } from '../../../kernel/editor.ts';
import { navigationOf } from '../navigation.ts';
import { type MeshView, navigationView } from '../view.ts';
import { MESH_VIEW_IDS, MESH_VIEWS } from './mesh-views.ts';

function showMesh(editor: Editor, meshView: MeshView): void {
  navigationView(editor).setState({ meshView });
  editor.view.setState(({ overlays }) => ({ overlays: { ...overlays, mesh: true } }));
}

function showNextView(editor: Editor): void {
  const index = MESH_VIEW_IDS.indexOf(navigationView(editor).getState().meshView);
  showMesh(editor, MESH_VIEW_IDS[(index + 1) % MESH_VIEW_IDS.length]);
}

export const meshCommands = [
  ...menuSection('Navigation', 20, [
    ...MESH_VIEW_IDS.map((id) => ({
      id: `mesh.${id}`,
      label: `Show ${MESH_VIEWS[id].title.toLowerCase()}`,
      icon: MESH_VIEWS[id].icon,
      duringGesture: true,
      checked: (editor: Editor) => navigationView(editor).getState().meshView === id,
      run: (editor: Editor) => showMesh(editor, id),
    })),
    { id: 'mesh.nextView', label: 'Next navmesh view', keys: ['Alt+M'], duringGesture: true, run: showNextView },
  ]),
  ...menuSection('Navigation', 30, [
    {
      id: 'bake.cancel',
      label: 'Cancel baking',
      enabled: (editor) => navigationOf(editor).getState().progress !== null,
      run: (editor) => navigationView(editor).setState({ bakeCancelled: true }),
    },
    {
      id: 'bake.resume',
      label: 'Resume baking',
      enabled: (editor) => navigationView(editor).getState().bakeCancelled,
      run: (editor) => navigationView(editor).setState({ bakeCancelled: false }),
    },
  ]),
];
