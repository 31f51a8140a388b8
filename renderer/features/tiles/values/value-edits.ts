// Adding, colouring and deleting values. Each colour is a small picture, so that games and Tiled can draw it too.
import { drawSwatches } from '../../../../core/formats/swatches.ts';
import { counted } from '../../../../core/formats/text.ts';
import { removeValue, valueUses } from '../../../../core/scene/auto-tiles/value-edits.ts';
import { newValueId, type Swatch, type Value, valuesOf, withValue } from '../../../../core/scene/auto-tiles/values.ts';
import { freeName } from '../../../../core/scene/edits/names.ts';
import { changeTileset } from '../../../../core/scene/edits/tilesets.ts';
import { makeTile, tilesetIdOf } from '../../../../core/scene/tile.ts';
import type { Tileset } from '../../../../core/scene/tilesets.ts';
import { askChoice } from '../../../kernel/controls/ask-choice.tsx';
import type { Editor } from '../../../kernel/editor.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { bringImage } from '../../project/index.ts';
import { singleStamp } from '../stamp.ts';
import { chooseStamp } from '../view.ts';

const NEW_COLORS = ['#e8a33d', '#3d8bff', '#51cf66', '#cc5de8', '#ff6b6b', '#22b8cf', '#a9744f', '#adb5bd'];

export function freeValueColor(valueSet: Tileset): string {
  const used = valuesOf(valueSet).map(({ color }) => color);
  return NEW_COLORS.find((color) => !used.includes(color)) ?? NEW_COLORS[used.length % NEW_COLORS.length];
}

export async function bringSwatch(
  editor: Editor,
  valueSet: Tileset,
  color = freeValueColor(valueSet),
): Promise<Swatch> {
  const { png } = drawSwatches([color], { width: valueSet.tileWidth, height: valueSet.tileHeight });
  return { color, image: await bringImage(editor, { name: `value-${color.slice(1, 7)}.png`, bytes: png }) };
}

/** Takes it as the stamp, and the brush if the tool in hand has no use for one. */
export function chooseValue(editor: Editor, value: Value['tile']): void {
  chooseStamp(editor, singleStamp(value), tilesetIdOf(value));
  if (!editor.tools.getState().usesStamp) editor.tools.choose('brush');
}

export async function addValue(editor: Editor, valueSet: Tileset): Promise<void> {
  const swatch = await bringSwatch(editor, valueSet);
  const [id, values] = [newValueId(valueSet), valuesOf(valueSet)];
  const className = freeName(values, `Value ${values.length + 1}`);
  editor.document.edit('Add value', (project) =>
    changeTileset(project, valueSet.id, (each) => withValue(each, id, swatch, { className })),
  );
  chooseValue(editor, makeTile(valueSet.id, id));
}

export async function recolorValue(editor: Editor, valueSet: Tileset, { id }: Value, color: string): Promise<void> {
  const swatch = await bringSwatch(editor, valueSet, color);
  editor.document.edit("Change value's colour", (project) =>
    changeTileset(project, valueSet.id, (each) => (each.values?.[id] ? withValue(each, id, swatch) : each)),
  );
}

export async function askAndRemoveValue(editor: Editor, { tile, name }: Value): Promise<void> {
  const { cells, rules } = valueUses(currentProject(editor), tile);
  const items = [
    ...(cells ? [`${counted(cells, 'painted cell')}, in all scenes`] : []),
    ...(rules ? [`${counted(rules, 'tile rule')} that cannot match without it`] : []),
  ];
  const question = { title: `Delete "${name}"?`, message: 'These go with it. Undo brings all back.', items };
  if (items.length && !(await askChoice(editor, { ...question, danger: 'Delete' }))) return;
  editor.document.edit('Delete value', (project) => removeValue(project, tile));
}
