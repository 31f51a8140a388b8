import { Map as MapIcon } from 'lucide-react';
import type { Scene } from '../../core/scene/project.ts';
import { currentProject, currentScene, showScene } from '../document/current.ts';
import { useEditor, useEditorState } from '../editor/context.ts';
import type { PanelEntry } from '../shell/panel.ts';
import { List, ListRow } from '../ui/List.tsx';

function sizeInTiles({ bounds, tileWidth, tileHeight }: Scene): string {
  return `${Math.ceil((bounds.right - bounds.left) / tileWidth)} × ${Math.ceil((bounds.bottom - bounds.top) / tileHeight)}`;
}

function Scenes() {
  const editor = useEditor();
  const scenes = useEditorState(() => currentProject(editor).scenes);
  const shownId = useEditorState(() => currentScene(editor).id);
  return (
    <List label="Scene list">
      {scenes.map((scene) => (
        <ListRow
          key={scene.id}
          name={scene.name}
          icon={<MapIcon />}
          detail={sizeInTiles(scene)}
          selected={scene.id === shownId}
          onSelect={() => showScene(editor, scene.id)}
        />
      ))}
    </List>
  );
}

export const scenesPanel: PanelEntry = { id: 'scenes', title: 'Scenes', slot: 'left-top', Content: Scenes };
