import { type ComponentProps, useState } from 'react';
import { type Tile, tilesetIdOf } from '../../../core/scene/tile.ts';
import type { Tileset } from '../../../core/scene/tilesets.ts';
import { useEditorState } from '../../kernel/context.ts';
import { currentProject, currentTileset, type EditorStores } from '../../kernel/view/current.ts';
import { SelectField } from '../../ui/SelectField.tsx';
import { TilePalette } from '../tiles/index.ts';

export const artTilesets = (editor: EditorStores) => currentProject(editor).tilesets.filter(({ values }) => !values);

/** That of the tile, or else the one in hand, or else the newest. */
export function likelyTileset(editor: EditorStores, near: Tile = 0): Tileset | undefined {
  const all = artTilesets(editor);
  return (
    all.find(({ id }) => id === tilesetIdOf(near)) ?? all.find((each) => each === currentTileset(editor)) ?? all.at(-1)
  );
}

type PaletteProps = Pick<ComponentProps<typeof TilePalette>, 'chosen' | 'onChoose' | 'onSettle'>;
type Decorator = ComponentProps<typeof TilePalette>['decorate'];

/** A palette of any tileset that is not a value set. */
export function SheetPicker({
  start,
  decorate,
  ...palette
}: PaletteProps & { start: Tileset; decorate?(tileset: Tileset): Decorator }) {
  const tilesets = useEditorState(artTilesets);
  const [id, setId] = useState(start.id);
  const tileset = tilesets.find((each) => each.id === id) ?? start;
  return (
    <div className="sheet-picker">
      <SelectField
        label="Tileset"
        value={id}
        options={tilesets.map((each) => ({ value: each.id, label: each.name }))}
        onCommit={setId}
      />
      <TilePalette
        key={id}
        label="Sheet"
        tileset={tileset}
        cellRange={[16, 48]}
        decorate={decorate?.(tileset) ?? (() => {})}
        {...palette}
      />
    </div>
  );
}
