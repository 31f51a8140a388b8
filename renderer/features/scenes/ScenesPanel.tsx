import { Map as MapIcon } from 'lucide-react';
import { renameElement } from '../../../core/scene/edits/rename.ts';
import { moveScene, sceneSize } from '../../../core/scene/edits/scene-list.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { CommandButton } from '../../kernel/controls/CommandButton.tsx';
import { ContextMenu } from '../../kernel/controls/menus.tsx';
import { tryEdit } from '../../kernel/document/try-edit.ts';
import type { PanelEntry } from '../../kernel/panel.ts';
import { currentProject, currentScene, showScene } from '../../kernel/view/current.ts';
import { List, ListRow, renameChosenRow } from '../../ui/List.tsx';
import { useRowDrag } from '../../ui/use-row-drag.ts';

const LIST = 'Scene list';
const ROW_MENU = [
  renameChosenRow(LIST),
  'scene.duplicate',
  'scene.settings',
  null,
  'scene.raise',
  'scene.lower',
  null,
  'scene.add',
  null,
  'scene.delete',
];

function Scenes() {
  const editor = useEditor();
  const shownId = useEditorState(() => currentScene(editor).id);
  // A stroke replaces its scene on every move, and changes none of these.
  useEditorState(() =>
    currentProject(editor).scenes.flatMap(({ id, name, bounds, tileWidth }) => [id, name, bounds, tileWidth]),
  );
  const { listProps, dropOn } = useRowDrag((id, targetId, position) => {
    const others = currentProject(editor).scenes.filter((scene) => scene.id !== id);
    const index = others.findIndex((scene) => scene.id === targetId) + (position === 'below' ? 1 : 0);
    editor.view.setState({ sceneId: shownId });
    editor.document.edit('Move scene', (project) => moveScene(project, id, index));
  });
  return (
    <ContextMenu items={ROW_MENU}>
      <List label={LIST} chosen={shownId} {...listProps}>
        {currentProject(editor).scenes.map((scene) => (
          <ListRow
            key={scene.id}
            name={scene.name}
            icon={<MapIcon />}
            detail={`${sceneSize(scene).columns} × ${sceneSize(scene).rows}`}
            selected={scene.id === shownId}
            draggable
            data-row={scene.id}
            data-drop={dropOn(scene.id)}
            onSelect={() => showScene(editor, scene.id)}
            onRename={(name) =>
              tryEdit(editor, 'Rename scene', (project) => renameElement(project, 'scene', scene.id, name))
            }
          />
        ))}
      </List>
    </ContextMenu>
  );
}

function SceneActions() {
  return (
    <>
      <CommandButton id="scene.settings" />
      <CommandButton id="scene.add" />
    </>
  );
}

export const scenesPanel: PanelEntry = {
  id: 'scenes',
  order: 10,
  title: 'Scenes',
  slot: 'left-top',
  Content: Scenes,
  Actions: SceneActions,
};
