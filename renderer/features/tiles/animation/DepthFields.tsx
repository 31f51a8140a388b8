import { blockOf, depthInBlock, withBlockStanding } from '../../../../core/scene/edits/animations.ts';
import { LIMITS } from '../../../../core/scene/limits.ts';
import { type Tileset, tilePicture } from '../../../../core/scene/tilesets.ts';
import { useEditor } from '../../../kernel/context.ts';
import { NumberField } from '../../../ui/fields.tsx';
import { Section } from '../../../ui/layout.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import { editTiles, editTileset } from '../tilesets/edit-tileset.ts';

const STANCES = [
  { value: 'usual', label: 'By its size', note: 'Props and tall tiles hide NPCs behind them. Others lie flat.' },
  { value: 'standing', label: 'Stands', note: 'It hides NPCs behind its foot, which is measured from its top.' },
  { value: 'flat', label: 'Lies flat', note: 'NPCs are always drawn over it.' },
] as const;

/** How the chosen tiles sort among NPCs. Several tiles stand as one thing, such as a house. */
export function DepthFields({ tileset, tileIds }: { tileset: Tileset; tileIds: number[] }) {
  const editor = useEditor();
  const { top, bottom } = blockOf(tileIds);
  const feet = tileIds.map((id) => tileset.tiles[id]?.foot);
  const lines = new Set(feet.flatMap((foot, index) => (foot ? foot + depthInBlock(tileset, top, tileIds[index]) : [])));
  const stance = STANCES[lines.size ? 1 : feet[0] === 0 ? 2 : 0];
  const height = tileset.image ? (bottom - top) * tileset.tileHeight : tilePicture(tileset, tileIds[0]).rect.height;
  const stand = (foot: number) =>
    editTileset(editor, "Set tiles' depth", tileset.id, (before) => withBlockStanding(before, tileIds, foot));
  return (
    <Section title="Depth">
      <SelectField
        label="Among NPCs"
        value={stance.value}
        mixed={new Set(feet.map((foot) => foot === undefined)).size > 1}
        options={STANCES}
        onCommit={(value) =>
          value === 'usual'
            ? editTiles(editor, "Set tiles' depth", tileset.id, tileIds, { foot: undefined })
            : stand(value === 'flat' ? 0 : height)
        }
      />
      {lines.size > 0 && (
        <NumberField
          label="Foot"
          unit="px"
          min={1}
          max={LIMITS.coordinate.most}
          value={[...lines][0]}
          mixed={lines.size > 1}
          onCommit={stand}
        />
      )}
      <p className="note">{stance.note}</p>
    </Section>
  );
}
