// Values go on value layers and other tiles on the rest, so what is in hand follows the chosen layer.
import { valuesOf } from '../../../../core/scene/auto-tiles/values.ts';
import { tilesetIdOf } from '../../../../core/scene/tile.ts';
import type { Tileset } from '../../../../core/scene/tilesets.ts';
import type { Editor } from '../../../kernel/editor.ts';
import {
  currentLayer,
  currentProject,
  currentTileset,
  type EditorStores,
  sceneKey,
} from '../../../kernel/view/current.ts';
import { defineViewSlice } from '../../../kernel/view/view-slice.ts';
import { type Stamp, singleStamp } from '../stamp.ts';
import { tileView } from '../view.ts';

/** The stamp that each tileset had when it was last in hand, latest first. */
const held = defineViewSlice<{ latest: { tilesetId: number; stamp: Stamp | null }[] }>(
  { latest: [] },
  { withProject: ['latest'] },
);

const followed = defineViewSlice({ layer: '', tilesetId: 0 }, { withProject: ['layer', 'tilesetId'] });

/** The one that the chosen layer holds, or is drawn from. */
function valueSetOfLayer(editor: EditorStores): Tileset | undefined {
  const { tilesets, tileRuleSets } = currentProject(editor);
  const layer = currentLayer(editor)?.layer;
  const read = tileRuleSets?.find(({ id }) => id === layer?.autoTiles?.ruleSet)?.values;
  const id = read ?? (layer?.kind === 'tiles' ? layer.values : undefined);
  return tilesets.find((tileset) => tileset.id === id && tileset.values);
}

function takeOtherTiles(editor: EditorStores): void {
  const others = currentProject(editor).tilesets.filter(({ values }) => !values);
  const last = held(editor)
    .getState()
    .latest.find(({ tilesetId }) => others.some(({ id }) => id === tilesetId));
  if (others.length && currentTileset(editor)?.values)
    editor.view.setState({ tilesetId: last?.tilesetId ?? others[0].id });
}

/** A stamp of values is kept only while its own value set is in hand, and any other stamp only while none is. */
function matchStamp(editor: EditorStores, tileset: Tileset): void {
  const { stamp } = tileView(editor).getState();
  const owner = currentProject(editor).tilesets.find(({ id }) => id === tilesetIdOf(stamp?.tiles.find(Boolean) ?? 0));
  if (owner === tileset || !(owner?.values || tileset.values)) return;
  const { latest } = held(editor).getState();
  const first = valuesOf(tileset).at(0);
  const next =
    latest.find(({ tilesetId }) => tilesetId === tileset.id)?.stamp ?? (first ? singleStamp(first.tile) : null);
  if (next !== stamp) tileView(editor).setState({ stamp: next });
  if (!owner) return;
  held(editor).setState({
    latest: [{ tilesetId: owner.id, stamp }, ...latest.filter((each) => each.tilesetId !== owner.id)],
  });
}

export function followValues(editor: Editor): void {
  function follow(): void {
    if (!currentProject(editor).tilesets.some(({ values }) => values)) return;
    const layer = currentLayer(editor)?.layer;
    const key = `${sceneKey(editor)}/${layer?.id}`;
    if (key !== followed(editor).getState().layer) {
      followed(editor).setState({ layer: key });
      const valueSet = valueSetOfLayer(editor);
      if (valueSet) editor.view.setState({ tilesetId: valueSet.id });
      else if (layer?.kind === 'tiles') takeOtherTiles(editor);
    }
    const tileset = currentTileset(editor);
    if (!tileset || tileset.id === followed(editor).getState().tilesetId) return;
    followed(editor).setState({ tilesetId: tileset.id });
    matchStamp(editor, tileset);
  }
  editor.view.subscribe(follow);
  // An undo may take away the chosen layer.
  editor.document.subscribe(({ revision }, before) => revision !== before.revision && follow());
  // A terrain is made of other tiles, whatever the palette shows.
  editor.tools.subscribe(({ toolId }, before) => {
    if (toolId === 'terrain' && before.toolId !== toolId) takeOtherTiles(editor);
  });
}
