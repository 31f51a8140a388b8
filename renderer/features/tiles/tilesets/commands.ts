import { Film, ImagePlus, Link2, Mountain, Settings2, SquarePen, Trash2 } from 'lucide-react';
import type { Tileset } from '../../../../core/scene/tilesets.ts';
import { menuSection } from '../../../kernel/commands/command.ts';
import type { Editor } from '../../../kernel/editor.ts';
import { currentTileset } from '../../../kernel/view/current.ts';
import { currentTerrain } from '../terrains.ts';
import { openTilesetEditor } from '../tileset-editor/TilesetEditor.tsx';
import { addTilesetFrom, askAndRemoveTileset, changeSheet, relinkImage } from './tilesets.tsx';

/** A command on the tileset in the palette. */
const onTileset = (run: (editor: Editor, tileset: Tileset) => unknown) => ({
  enabled: (editor: Editor) => currentTileset(editor) !== undefined,
  run(editor: Editor) {
    const tileset = currentTileset(editor);
    return tileset && run(editor, tileset);
  },
});

function editTerrains(editor: Editor): Promise<unknown> {
  // The brush's terrain may belong to a different tileset than the one in the palette.
  const brushTerrain = editor.tools.getState().toolId === 'terrain' && currentTerrain(editor);
  if (brushTerrain) editor.view.setState({ tilesetId: brushTerrain.tileset.id });
  return openTilesetEditor(editor, 'terrains');
}

export const tilesetCommands = [
  ...menuSection('Tiles', 20, [
    { id: 'tileset.add', label: 'Add tileset', icon: ImagePlus, run: (editor) => addTilesetFrom(editor) },
    {
      id: 'tileset.tiles',
      label: 'Edit tiles',
      keywords: 'collision solid depth',
      icon: SquarePen,
      ...onTileset((editor) => openTilesetEditor(editor, 'tiles')),
    },
    {
      id: 'tileset.terrains',
      label: 'Edit terrains',
      keywords: 'autotile wang',
      icon: Mountain,
      ...onTileset(editTerrains),
    },
    {
      id: 'tileset.animations',
      label: 'Edit tile animations',
      keywords: 'frames animate water',
      icon: Film,
      ...onTileset((editor) => openTilesetEditor(editor, 'animations')),
    },
  ]),
  ...menuSection('Tiles', 30, [
    {
      id: 'tileset.settings',
      label: 'Tileset name and grid…',
      keywords: 'rename resize margin spacing',
      icon: Settings2,
      ...onTileset(changeSheet),
    },
    {
      id: 'tileset.relink',
      label: 'Relink image…',
      icon: Link2,
      ...onTileset((editor, { image }) => image && relinkImage(editor, image)),
      enabled: (editor) => Boolean(currentTileset(editor)?.image),
    },
    { id: 'tileset.remove', label: 'Remove tileset', icon: Trash2, ...onTileset(askAndRemoveTileset) },
  ]),
];
