// Adding, changing, relinking and removing tilesets, with the questions that each asks.

import { InputError } from '../../../../core/errors.ts';
import { fileNameOf } from '../../../../core/formats/paths.ts';
import type { ImageSource } from '../../../../core/protocol/calls.ts';
import { tilesetIdsOfRules } from '../../../../core/scene/auto-tiles/references.ts';
import { changeScene } from '../../../../core/scene/edits/scenes.ts';
import { changeTileset, removeTileset, sheetProblem, tilesetUses } from '../../../../core/scene/edits/tilesets.ts';
import { withImageReplaced } from '../../../../core/scene/images.ts';
import { makeTile } from '../../../../core/scene/tile.ts';
import type { ImageRef, Tileset } from '../../../../core/scene/tilesets.ts';
import { askChoice } from '../../../kernel/controls/ask-choice.tsx';
import type { Editor } from '../../../kernel/editor.ts';
import { currentProject, currentScene } from '../../../kernel/view/current.ts';
import { askForImage, bringImage } from '../../project/index.ts';
import { singleStamp } from '../stamp.ts';
import { type SheetAnswer, SheetDialog } from '../tileset-editor/SheetDialog.tsx';
import { chooseStamp } from '../view.ts';
import { isBlank, proposeTileset, withGridOf } from './new-tileset.ts';

export async function addTilesetFrom(editor: Editor, given?: ImageSource): Promise<void> {
  const source = given ?? (await askForImage(editor));
  if (!source) return;
  const image = await bringImage(editor, source);
  const scene = currentScene(editor);
  const proposed = proposeTileset(currentProject(editor), scene, image);
  const answer = await editor.dialogs.open<SheetAnswer>((close) => (
    <SheetDialog
      title="Add tileset"
      action="Add"
      start={proposed}
      blankScene={isBlank(scene) ? scene : undefined}
      close={close}
    />
  ));
  if (!answer) return;
  const { tileset, asGrid } = answer;
  editor.document.edit('Add tileset', (project) => {
    const added = { ...project, tilesets: [...project.tilesets, tileset] };
    return asGrid ? changeScene(added, scene.id, (each) => withGridOf(each, tileset)) : added;
  });
  chooseStamp(editor, singleStamp(makeTile(tileset.id, 0)), tileset.id);
}

export async function changeSheet(editor: Editor, start: Tileset): Promise<void> {
  const answer = await editor.dialogs.open<SheetAnswer>((close) => (
    <SheetDialog title="Tileset name and grid" action="Apply" start={start} close={close} />
  ));
  if (!answer || answer.tileset === start) return;
  // The image may have changed on disk while the dialog was open.
  const { name, tileWidth, tileHeight, margin, spacing } = answer.tileset;
  editor.document.edit('Change tileset', (project) =>
    changeTileset(project, start.id, (tileset) => ({ ...tileset, name, tileWidth, tileHeight, margin, spacing })),
  );
}

/** Points every use of an image at another file. The tiles keep all their data. */
export async function relinkImage(editor: Editor, { path }: ImageRef): Promise<void> {
  const source = await askForImage(editor);
  if (!source) return;
  const image = await bringImage(editor, source);
  for (const tileset of currentProject(editor).tilesets) {
    const problem = tileset.image?.path === path && sheetProblem({ ...tileset, image });
    if (problem) throw new InputError(`${fileNameOf(image.path)} does not suit "${tileset.name}". ${problem}`);
  }
  editor.document.edit('Relink image', (project) => withImageReplaced(project, path, image));
}

export async function askAndRemoveTileset(editor: Editor, { id, name }: Tileset): Promise<void> {
  const uses = tilesetUses(currentProject(editor))[id];
  const message = `This also removes its ${uses.toLocaleString('en-US')} placed ${uses === 1 ? 'tile' : 'tiles'} from the scenes. Undo brings all back.`;
  const items = currentProject(editor)
    .tileRuleSets?.filter((ruleSet) => tilesetIdsOfRules(ruleSet).has(id))
    .map((ruleSet) => `The rule set "${ruleSet.name}" ${ruleSet.values === id ? 'goes too' : 'loses these tiles'}.`);
  if (uses && !(await askChoice(editor, { title: `Remove "${name}"?`, message, items, danger: 'Remove' }))) return;
  editor.document.edit('Remove tileset', (project) => removeTileset(project, id));
}
