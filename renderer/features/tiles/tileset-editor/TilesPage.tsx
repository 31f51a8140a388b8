import type { TileInfo, Tileset } from '../../../../core/scene/tilesets.ts';
import { useEditor } from '../../../kernel/context.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { Button } from '../../../ui/Button.tsx';
import { NumberField, TextField } from '../../../ui/fields.tsx';
import { nameModifiers } from '../../../ui/keys.ts';
import { Section } from '../../../ui/layout.tsx';
import { PropertiesEditor } from '../../properties/index.ts';
import { DepthFields } from '../animation/DepthFields.tsx';
import { TileFields } from '../palette/TileFields.tsx';
import { TilePalette } from '../palette/TilePalette.tsx';
import { tileBadges } from '../palette/tile-badges.ts';
import { useChosenTiles } from '../palette/use-chosen-tiles.ts';
import { editTiles } from '../tilesets/edit-tileset.ts';
import { tileView } from '../view.ts';
import { CollisionEditor } from './CollisionEditor.tsx';

function TileDetails({ tileset, tileIds }: { tileset: Tileset; tileIds: number[] }) {
  const editor = useEditor();
  const [first] = tileIds;
  const info: TileInfo | undefined = tileset.tiles[first];
  const set = (label: string, fields: Partial<TileInfo>) => editTiles(editor, label, tileset.id, tileIds, fields);
  const frames = info?.animation?.length;
  return (
    <>
      <Section
        title={
          tileIds.length > 1 ? `${tileIds.length} tiles` : frames ? `1 tile, animated in ${frames} frames` : '1 tile'
        }
      >
        <TileFields tileset={tileset} tileIds={tileIds} />
      </Section>
      <Section title={tileIds.length > 1 ? 'Collision shapes of the first' : 'Collision shapes'}>
        <CollisionEditor tileset={tileset} tileId={first} />
        {tileIds.length > 1 && (
          <Button onClick={() => set('Copy collision shapes', { shapes: info?.shapes ?? [] })}>
            Give all {tileIds.length} these shapes
          </Button>
        )}
      </Section>
      <DepthFields tileset={tileset} tileIds={tileIds} />
      <Section title="Details">
        <TextField
          label="Class"
          value={info?.className ?? ''}
          onCommit={(className) => set("Set tiles' class", { className })}
        />
        <NumberField
          label="Weight"
          value={info?.weight ?? 1}
          min={0}
          step={0.1}
          onCommit={(weight) => set("Set tiles' weight", { weight: weight === 1 ? undefined : weight })}
        />
        <p className="note">Random mode and terrains pick heavier tiles more often.</p>
      </Section>
      {tileIds.length === 1 && (
        <PropertiesEditor
          key={first}
          properties={info?.properties ?? []}
          onChange={(properties, label) => set(label, { properties })}
        />
      )}
    </>
  );
}

/** The sheet, and beside it all that is known of the tiles chosen on it. */
export function TilesPage({ tileset }: { tileset: Tileset }) {
  const editor = useEditor();
  const { chosen, tileIds, onChoose } = useChosenTiles(tileset, tileView(editor).getState().stamp?.tiles);
  return (
    <>
      <div className="tileset-sheet">
        <TilePalette
          label="Tiles to edit"
          tileset={tileset}
          cellRange={[32, 96]}
          chosen={chosen}
          decorate={tileBadges(tileset, currentProject(editor).areaTypes, true)}
          onChoose={onChoose}
        />
        <p className="note">
          {nameModifiers('Click or drag to choose tiles, with Ctrl to add more. Ctrl and the wheel zoom.')}
        </p>
      </div>
      <div className="tileset-side">{tileIds.length > 0 && <TileDetails tileset={tileset} tileIds={tileIds} />}</div>
    </>
  );
}
