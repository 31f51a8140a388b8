import { ImagePlus } from 'lucide-react';
import { withPropImage } from '../../core/scene/edits/prop-images.ts';
import { tilesetIdOf } from '../../core/scene/tile.ts';
import { currentProject } from '../document/current.ts';
import { setObjectOptions } from '../document/selection.ts';
import { singleStamp } from '../document/stamp.ts';
import type { Editor } from '../editor/editor.ts';
import { placeableIcon } from '../panels/objects/icons.ts';
import { choosePicture } from '../session/choose-picture.ts';
import { currentPlaceable, PLACEABLES } from '../tools/objects/placeables.ts';
import { menuSection } from './command.ts';

async function placeImage(editor: Editor): Promise<void> {
  const image = await choosePicture(editor);
  if (!image) return;
  const { project, tile } = withPropImage(currentProject(editor), image);
  editor.document.edit('Add prop image', () => project);
  editor.view.setState({ stamp: singleStamp(tile), tilesetId: tilesetIdOf(tile) });
  editor.tools.choose('prop');
}

export const placingCommands = menuSection('Objects', 10, [
  ...PLACEABLES.map((placeable) => ({
    id: `place.${placeable.id}`,
    label: `Place ${placeable.noun}`,
    icon: placeableIcon(placeable),
    checked: (editor: Editor) => editor.tools.getState().toolId === 'object' && currentPlaceable(editor) === placeable,
    run(editor: Editor) {
      setObjectOptions(editor, { placing: placeable.id });
      editor.tools.choose('object');
    },
  })),
  { id: 'place.image', label: 'Place image…', icon: ImagePlus, run: placeImage },
]);
