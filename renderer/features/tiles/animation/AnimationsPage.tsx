import { SquarePen, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { changeTileset, setTileFields } from '../../../../core/scene/edits/tilesets.ts';
import { sheetPosition } from '../../../../core/scene/tile.ts';
import type { Tileset } from '../../../../core/scene/tilesets.ts';
import { useEditor } from '../../../kernel/context.ts';
import { CommandButton } from '../../../kernel/controls/CommandButton.tsx';
import { tryEdit } from '../../../kernel/document/try-edit.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { List, ListRow } from '../../../ui/List.tsx';
import { Section } from '../../../ui/layout.tsx';
import { TilePalette } from '../palette/TilePalette.tsx';
import { useChosenTiles } from '../palette/use-chosen-tiles.ts';
import { editTiles } from '../tilesets/edit-tileset.ts';
import { tileView } from '../view.ts';
import { addFrames, type FrameEdit, FrameStrip } from './FrameStrip.tsx';
import { frameBadges } from './frame-badges.ts';
import { NewAnimation } from './NewAnimation.tsx';
import { TilePreview } from './TilePreview.tsx';

function tileName({ image }: Tileset, tileId: number): string {
  const { column, row } = sheetPosition(tileId);
  return image ? `Column ${column + 1}, row ${row + 1}` : `Tile ${tileId}`;
}

/** The sheet to pick frames from, the frames of one animated tile, and the list of them all. */
export function AnimationsPage({ tileset }: { tileset: Tileset }) {
  const editor = useEditor();
  const { chosen, tileIds, onChoose } = useChosenTiles(tileset, tileView(editor).getState().stamp?.tiles);
  const framesOf = (tileId: number) => tileset.tiles[tileId]?.animation ?? [];
  const animated = Object.keys(tileset.tiles)
    .map(Number)
    .filter((id) => framesOf(id).length);
  const [wanted, setTarget] = useState(() => tileIds.find((id) => animated.includes(id)) ?? animated.at(0));
  // With no animation to edit, frames that are added go to the first chosen tile.
  const target = wanted ?? tileIds.at(0) ?? 0;
  const frames = framesOf(target);

  const edit: FrameEdit = (label, change) => {
    setTarget(target);
    tryEdit(editor, label, (project) =>
      changeTileset(project, tileset.id, (before) => {
        const animation = change(before.tiles[target]?.animation ?? []);
        return setTileFields(before, [target], { animation: animation.length ? animation : undefined });
      }),
    );
  };

  function remove(tileId: number): void {
    editTiles(editor, 'Remove animation', tileset.id, [tileId], { animation: undefined });
    if (tileId === target) setTarget(animated.find((id) => id !== tileId));
  }

  return (
    <>
      <div className="tileset-sheet">
        <TilePalette
          label="Tiles for frames"
          tileset={tileset}
          cellRange={[32, 96]}
          chosen={chosen}
          decorate={frameBadges(frames, animated)}
          onChoose={onChoose}
          onActivate={() => addFrames(edit, tileIds)}
        />
        <FrameStrip
          key={target}
          title={`Frames of ${tileName(tileset, target).toLowerCase()}`}
          tileset={tileset}
          frames={frames}
          tileIds={tileIds}
          emptyText="Double-click a tile, or press Enter on it, to add it as a frame."
          edit={edit}
        />
      </div>
      <div className="tileset-side">
        <Section title="Preview" actions={<CommandButton id="view.animations" />}>
          <div className="animation-preview chequered">
            <TilePreview
              tileset={tileset}
              frames={frames.length ? frames : [{ tileId: target, milliseconds: 0 }]}
              side={96}
            />
            {frames.length > 0 && <TilePreview tileset={tileset} frames={frames} side={96} copies={3} />}
          </div>
          {tileIds.length === 1 && tileIds[0] !== target && animated.includes(tileIds[0]) && (
            <Button icon={SquarePen} onClick={() => setTarget(tileIds[0])}>
              Edit the chosen tile's frames
            </Button>
          )}
        </Section>
        <NewAnimation tileset={tileset} tileIds={tileIds} onMade={setTarget} />
        {animated.length > 0 && (
          <Section title="Animated tiles">
            <List label="Animated tiles" chosen={target + 1}>
              {animated.map((id) => (
                <ListRow
                  key={id}
                  name={tileName(tileset, id)}
                  icon={<TilePreview tileset={tileset} frames={framesOf(id).slice(0, 1)} side={16} />}
                  detail={framesOf(id).length > 1 ? `${framesOf(id).length} frames` : '1 frame'}
                  selected={id === target}
                  onSelect={() => setTarget(id)}
                  actions={<IconButton icon={Trash2} label="Remove animation" onClick={() => remove(id)} />}
                />
              ))}
            </List>
          </Section>
        )}
      </div>
    </>
  );
}
