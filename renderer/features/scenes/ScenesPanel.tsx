import './scene-list.css';
import { Folder, FolderOpen, Map as MapIcon } from 'lucide-react';
import { memo, useDeferredValue } from 'react';
import { folderNames, moveToFolder, renameFolder } from '../../../core/scene/edits/folders.ts';
import { renameElement } from '../../../core/scene/edits/rename.ts';
import { moveScene, sceneSize } from '../../../core/scene/edits/scene-list.ts';
import { changeScene } from '../../../core/scene/edits/scenes.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { CommandButton } from '../../kernel/controls/CommandButton.tsx';
import { ContextMenu } from '../../kernel/controls/menus.tsx';
import { tryEdit } from '../../kernel/document/try-edit.ts';
import type { PanelEntry } from '../../kernel/panel.ts';
import { currentProject, currentScene, type EditorStores, showScene } from '../../kernel/view/current.ts';
import { FilterField } from '../../ui/FilterField.tsx';
import { List, ListRow, renameChosenRow } from '../../ui/List.tsx';
import { type DropPosition, useRowDrag } from '../../ui/use-row-drag.ts';
import { filterScenes, foldersAbove, type SceneRow, sceneRows } from './scene-rows.ts';
import { sceneListView, setFoldersOpen } from './view.ts';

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

/** From this many scenes on, the list has a filter. */
const MANY_SCENES = 7;
/** In CSS pixels, as the style sheets have them. */
const HEIGHTS = { heading: 36, filter: 30, row: 28, padding: 6 };

const hasManyScenes = (editor: EditorStores) => currentProject(editor).scenes.length >= MANY_SCENES;

/** A scene that is dropped beside another goes into that one's folder. */
function dropScene(editor: EditorStores, id: number, target: SceneRow, position: DropPosition): void {
  const others = currentProject(editor).scenes.filter((scene) => scene.id !== id);
  const isTarget = (scene: (typeof others)[number]) =>
    target.kind === 'scene' ? scene.id === target.scene.id : foldersAbove(scene).includes(target.path);
  const index = position === 'above' ? others.findIndex(isTarget) : others.findLastIndex(isTarget) + 1;
  const folder =
    target.kind === 'scene'
      ? target.scene.folder
      : folderNames(target.path)
          .slice(0, position === 'inside' ? undefined : -1)
          .join('/');
  editor.view.setState({ sceneId: currentScene(editor).id });
  editor.document.edit('Move scene', (project) =>
    changeScene(others.some(isTarget) ? moveScene(project, id, index) : project, id, (scene) =>
      moveToFolder(scene, folder),
    ),
  );
}

function showFirstMatch(editor: EditorStores, filter: string): void {
  const [first] = filterScenes(currentProject(editor).scenes, filter);
  if (first && filter.trim()) showScene(editor, first.id);
}

interface SceneItemProps {
  id: number;
  name: string;
  size: string;
  depth: number;
  selected: boolean;
  drop?: DropPosition;
}

/** Takes only plain values, so that showing another scene renders two rows and not all. */
const SceneItem = memo(({ id, name, size, depth, selected, drop }: SceneItemProps) => {
  const editor = useEditor();
  return (
    <ListRow
      {...{ name, depth, selected }}
      icon={<MapIcon />}
      detail={size}
      draggable
      data-row={id}
      data-drop={drop}
      onSelect={() => showScene(editor, id)}
      onRename={(typed) => tryEdit(editor, 'Rename scene', (project) => renameElement(project, 'scene', id, typed))}
    />
  );
});

function FolderItem({ row, id, drop }: { row: SceneRow & { kind: 'folder' }; id: number; drop?: DropPosition }) {
  const editor = useEditor();
  const { path, name, count, isOpen, depth } = row;
  function rename(typed: string): void {
    tryEdit(editor, 'Rename folder', (project) => renameFolder(project, path, typed));
    setFoldersOpen(editor, [folderNames(`${path.slice(0, -name.length)}${typed}`).join('/')], isOpen);
  }
  return (
    <ListRow
      {...{ name, depth }}
      icon={isOpen ? <FolderOpen /> : <Folder />}
      detail={count}
      expanded={isOpen}
      data-row={id}
      data-holds
      data-drop={drop}
      // The menu's commands are for the scene in view, which is not this row.
      onContextMenu={(event) => event.preventDefault()}
      onSelect={() => setFoldersOpen(editor, [path], !isOpen)}
      onRename={rename}
    />
  );
}

function Scenes() {
  const editor = useEditor();
  const shownId = currentScene(editor).id;
  const view = useEditorState(() => sceneListView(editor).getState());
  // A stroke replaces its scene on every move, and changes none of these.
  useEditorState(() => [
    currentScene(editor).id,
    ...currentProject(editor).scenes.flatMap(({ id, name, folder, bounds, tileWidth }) => [
      id,
      name,
      folder,
      bounds,
      tileWidth,
    ]),
  ]);

  // Hundreds of rows come back when the filter is emptied, and typing must not wait for them.
  const filter = useDeferredValue(hasManyScenes(editor) ? view.filter.trim() : '');
  const scenes = filterScenes(currentProject(editor).scenes, filter);
  const rows = sceneRows(scenes, (path) => filter !== '' || view.openFolders.includes(path));
  // A folder has no id, so its row has a negative number.
  const idOf = (row: SceneRow, index: number) => (row.kind === 'scene' ? row.scene.id : -1 - index);
  const { listProps, dropOn } = useRowDrag((id, targetId, position) => {
    const target = rows.find((row, index) => idOf(row, index) === targetId);
    if (target) dropScene(editor, id, target, position);
  });
  const isShownListed = rows.some((row) => row.kind === 'scene' && row.scene.id === shownId);
  return (
    <>
      {hasManyScenes(editor) && (
        <div className="scene-filter">
          <FilterField
            label="Filter scenes"
            value={view.filter}
            onChange={(typed) => sceneListView(editor).setState({ filter: typed })}
            onEnter={() => showFirstMatch(editor, view.filter)}
          />
        </div>
      )}
      <ContextMenu items={ROW_MENU}>
        <List label={LIST} chosen={isShownListed && `${shownId} ${filter}`} {...listProps}>
          {rows.map((row, index) => {
            const id = idOf(row, index);
            if (row.kind === 'folder') return <FolderItem key={`/${row.path}`} row={row} id={id} drop={dropOn(id)} />;
            const { columns, rows: height } = sceneSize(row.scene);
            const shown = { name: row.scene.name, size: `${columns} × ${height}`, depth: row.depth };
            return <SceneItem key={id} id={id} {...shown} selected={id === shownId} drop={dropOn(id)} />;
          })}
        </List>
      </ContextMenu>
      {!scenes.length && <p className="note">No scene matches.</p>}
    </>
  );
}

/** The height that shows every scene, or as many whole rows as there is room for. */
function heightForRows(editor: EditorStores, room: number): number {
  const rest = HEIGHTS.heading + HEIGHTS.padding + (hasManyScenes(editor) ? HEIGHTS.filter : 0);
  return rest + HEIGHTS.row * Math.min(currentProject(editor).scenes.length, Math.floor((room - rest) / HEIGHTS.row));
}

function SceneActions() {
  return (
    <>
      <CommandButton id="world.show" />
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
  ownsKeys: true,
  wantedHeight: heightForRows,
  Content: Scenes,
  Actions: SceneActions,
};
