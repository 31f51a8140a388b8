// Seeing navigation: the mesh's views, the bake and the problems.
import type { MeshView } from '../document/view.ts';
import type { Editor } from '../editor/editor.ts';
import { allProblems, problemsPanel, visitProblem } from '../panels/navigation/ProblemsPanel.tsx';
import { MESH_VIEW_IDS, MESH_VIEWS } from '../registry/mesh-views.ts';
import { showPanel } from '../shell/panel.ts';
import { menuSection } from './command.ts';

const showMesh = ({ view }: Editor, meshView: MeshView) =>
  view.setState(({ overlays }) => ({ meshView, overlays: { ...overlays, mesh: true } }));

function showNextView(editor: Editor): void {
  const index = MESH_VIEW_IDS.indexOf(editor.view.getState().meshView);
  showMesh(editor, MESH_VIEW_IDS[(index + 1) % MESH_VIEW_IDS.length]);
}

function visitNextProblem(editor: Editor): void {
  const found = allProblems(editor);
  const index = found.findIndex(({ problem }) => problem === editor.problems.getState().visited);
  showPanel(editor, problemsPanel);
  visitProblem(editor, found[(index + 1) % found.length]);
}

export const meshCommands = [
  ...menuSection('Navigation', 20, [
    ...MESH_VIEW_IDS.map((id) => ({
      id: `mesh.${id}`,
      label: `Show ${MESH_VIEWS[id].title.toLowerCase()}`,
      icon: MESH_VIEWS[id].icon,
      duringGesture: true,
      checked: ({ view }: Editor) => view.getState().meshView === id,
      run: (editor: Editor) => showMesh(editor, id),
    })),
    { id: 'mesh.nextView', label: 'Next navmesh view', keys: ['Alt+M'], duringGesture: true, run: showNextView },
  ]),
  ...menuSection('Navigation', 30, [
    {
      id: 'problems.next',
      label: 'Next problem',
      keys: ['F4'],
      enabled: (editor) => allProblems(editor).length > 0,
      run: visitNextProblem,
    },
    {
      id: 'bake.cancel',
      label: 'Cancel baking',
      enabled: ({ navigation }) => navigation.getState().progress !== null,
      run: ({ view }) => view.setState({ bakeCancelled: true }),
    },
    {
      id: 'bake.resume',
      label: 'Resume baking',
      enabled: ({ view }) => view.getState().bakeCancelled,
      run: ({ view }) => view.setState({ bakeCancelled: false }),
    },
  ]),
];
