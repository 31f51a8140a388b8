import { Ellipsis, Grid2x2 } from 'lucide-react';
import { useMemo } from 'react';
import { tilesetImages } from '../../../../core/scene/images.ts';
import { withoutFlips } from '../../../../core/scene/tile.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { CommandButton } from '../../../kernel/controls/CommandButton.tsx';
import { DropMenu } from '../../../kernel/controls/menus.tsx';
import type { PanelEntry } from '../../../kernel/panel.ts';
import { currentProject, currentTileset } from '../../../kernel/view/current.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { EmptyState } from '../../../ui/layout.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import type { Stamp } from '../stamp.ts';
import { tileIdsIn } from '../tilesets/edit-tileset.ts';
import { ValuePalette } from '../values/ValuePalette.tsx';
import { tileView } from '../view.ts';
import { MissingImage } from './MissingImage.tsx';
import { TileFields } from './TileFields.tsx';
import { TilePalette } from './TilePalette.tsx';
import { tileBadges } from './tile-badges.ts';

function Tilesets() {
  const editor = useEditor();
  const [tilesets, areaTypes] = useEditorState(
    () => [currentProject(editor).tilesets, currentProject(editor).areaTypes] as const,
  );
  const tileset = useEditorState(currentTileset);
  const stamp = useEditorState((editor) => tileView(editor).getState().stamp);
  const chosen = useMemo(() => new Set(stamp?.tiles.filter(Boolean).map(withoutFlips)), [stamp]);
  if (!tileset) {
    return (
      <EmptyState
        icon={Grid2x2}
        title="No tilesets"
        action={<CommandButton id="tileset.add" labelled tone="primary" />}
      >
        Choose an image to cut into tiles, or drop one on the window.
      </EmptyState>
    );
  }
  function takeStamp(next: Stamp): void {
    tileView(editor).setState({ stamp: next });
    if (!editor.tools.getState().usesStamp) editor.tools.choose('brush');
  }
  const tileIds = tileIdsIn(tileset, chosen);
  return (
    <div className="tileset-panel">
      <div className="tileset-choice">
        <SelectField
          label="Tileset"
          hideLabel
          value={tileset.id}
          options={tilesets.map(({ id, name }) => ({ value: id, label: name }))}
          onCommit={(tilesetId) => editor.view.setState({ tilesetId })}
        />
        <CommandButton id="tileset.tiles" />
        <CommandButton id="tileset.add" />
        <DropMenu
          items={[
            'tileset.terrains',
            'tileset.animations',
            'tileRules.wizard',
            null,
            'tileset.settings',
            'tileset.relink',
            null,
            'tileset.remove',
          ]}
        >
          <IconButton icon={Ellipsis} label="More for this tileset" />
        </DropMenu>
      </div>
      <MissingImage files={tilesetImages(tileset)} kept="tiles" />
      {tileset.values ? (
        <ValuePalette valueSet={tileset} chosen={chosen} />
      ) : (
        <>
          <TilePalette
            key={tileset.id}
            label="Tile palette"
            tileset={tileset}
            cellRange={[13, 64]}
            chosen={chosen}
            decorate={tileBadges(tileset, areaTypes)}
            plays
            onChoose={takeStamp}
          />
          <div className="tile-footer">
            {tileIds.length ? (
              <TileFields tileset={tileset} tileIds={tileIds} />
            ) : (
              <p className="note">Click a tile, or drag over several.</p>
            )}
          </div>
        </>
      )}
    </div>
  );
}

export const tilesetPanel: PanelEntry = {
  id: 'tilesets',
  order: 60,
  title: 'Tilesets',
  slot: 'right-bottom',
  Content: Tilesets,
};
