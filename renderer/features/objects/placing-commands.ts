import { ImagePlus } from 'lucide-react';
import { withPropImage } from '../../../core/scene/edits/prop-images.ts';
import { tilesetIdOf } from '../../../core/scene/tile.ts';
import { menuSection } from '../../kernel/commands/command.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { choosePicture } from '../project/index.ts';
import { chooseStamp, singleStamp } from '../tiles/index.ts';
import { placeableIcon } from './icons.ts';
import { currentPlaceable, PLACEABLES } from './tools/placeables.ts';
import { typeInHand } from './tools/typed-object.ts';
import { setObjectOptions } from './view.ts';

async function placeImage(editor: Editor): Promise<void> {
  const image = await choosePicture(editor);
  if (!image) return;
  const { project, tile } = withPropImage(currentProject(editor), image);
  editor.document.edit('Add prop image', () => project);
  chooseStamp(editor, singleStamp(tile), tilesetIdOf(tile));
  editor.tools.choose('prop');
}

/** Takes the object tool, to place objects of this type. */
export function takeType(editor: Editor, placingType: number): void {
  setObjectOptions(editor, { placingType });
  editor.tools.choose('object');
}

export const placingCommands = menuSection('Objects', 10, [
  ...PLACEABLES.map((placeable) => ({
    id: `place.${placeable.id}`,
    label: `Place ${placeable.noun}`,
    icon: placeableIcon(placeable),
    checked: (editor: Editor) =>
      editor.tools.getState().toolId === 'object' && !typeInHand(editor) && currentPlaceable(editor) === placeable,
    run(editor: Editor) {
      setObjectOptions(editor, { placing: placeable.id, placingType: undefined });
      editor.tools.choose('object');
    },
  })),
  { id: 'place.image', label: 'Place image…', icon: ImagePlus, run: placeImage },
]);
