import { useEffect, useMemo, useState } from 'react';
import {
  asTileset,
  expectedTriggers,
  newClip,
  ownerIn,
  type SheetOwner,
  wearerOf,
  withDirection,
} from '../../../core/scene/edits/sprite-sheets.ts';
import { DIRECTIONS, type Direction, type SpriteSheet } from '../../../core/scene/sprite-sheets.ts';
import { HISTORY, useHistoryKeys } from '../../kernel/commands/use-history-keys.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { CommandButton } from '../../kernel/controls/CommandButton.tsx';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import {
  addFrames,
  type FrameEdit,
  FrameStrip,
  frameBadges,
  MissingImage,
  TilePalette,
  useChosenTiles,
} from '../tiles/index.ts';
import { type ClipEdit, ClipFields } from './ClipFields.tsx';
import { ClipList } from './ClipList.tsx';
import { Compass, directionLabel } from './Compass.tsx';
import { PosePreview } from './PosePreview.tsx';
import { SheetFields } from './SheetFields.tsx';
import { sheetEditOf } from './sheet-edits.ts';

function SheetPage({ owner, sheet }: { owner: SheetOwner; sheet: SpriteSheet }) {
  const editor = useEditor();
  const wearer = wearerOf(currentProject(editor), owner);
  const tileset = useMemo(() => asTileset(sheet), [sheet]);
  const [triggers] = useState(() => expectedTriggers(currentProject(editor), owner));
  const { chosen, tileIds, onChoose } = useChosenTiles(tileset);
  const [wanted, chooseClip] = useState(0);
  const [facing, face] = useState<Direction | null>(null);
  const index = Math.max(0, Math.min(wanted, sheet.clips.length - 1));
  // The first edit of a sheet with no clips makes one.
  const clip = sheet.clips.at(index) ?? newClip(triggers[0]);
  const direction =
    facing ?? (clip.directions.down ? null : DIRECTIONS.find(({ name }) => clip.directions[name]))?.name ?? 'down';
  const frames = clip.directions[direction] ?? [];

  const edit = sheetEditOf(editor, owner);
  const editClip: ClipEdit = (label, change) =>
    edit(label, (before) => ({
      ...before,
      clips: before.clips.toSpliced(index, 1, change(before.clips.at(index) ?? clip)),
    }));
  const editFrames: FrameEdit = (label, change) => {
    face(direction);
    editClip(label, (before) => withDirection(before, direction, change(before.directions[direction] ?? [])));
  };

  function showClip(next: number): void {
    chooseClip(next);
    face(null);
  }

  return (
    <div className="sprite-editor">
      <ClipList sheet={sheet} triggers={triggers} chosen={index} onChoose={showClip} edit={edit} />
      <div className="tileset-sheet">
        <MissingImage files={[sheet.image]} kept="clips" />
        <TilePalette
          label="Sprite sheet"
          tileset={tileset}
          cellRange={[32, Math.max(96, 2 * sheet.frameWidth)]}
          chosen={chosen}
          decorate={frameBadges(frames)}
          onChoose={onChoose}
          onActivate={() => addFrames(editFrames, tileIds)}
        />
        <FrameStrip
          key={`${index} ${direction}`}
          title={`${clip.name}, facing ${directionLabel(direction)}`}
          tileset={tileset}
          frames={frames}
          tileIds={tileIds}
          emptyText="Double-click a frame on the sheet, or choose several and press Enter."
          edit={editFrames}
        />
      </div>
      <div className="tileset-side">
        <div className="sprite-previews">
          <PosePreview
            className="chequered"
            role="img"
            aria-label="Preview. Click to set the pivot"
            sheet={sheet}
            clip={clip}
            heading={DIRECTIONS.find(({ name }) => name === direction)}
            side={134}
            radius={wearer?.radius ?? 0}
            onPick={(pivot) => edit('Move pivot', (before) => ({ ...before, pivot }))}
          />
          <Compass sheet={sheet} clip={clip} chosen={direction} onChoose={face} />
        </div>
        {sheet.clips.length > 0 && (
          <ClipFields
            sheet={sheet}
            index={index}
            tileIds={tileIds}
            canMove={wearer !== undefined}
            edit={edit}
            editClip={editClip}
          />
        )}
        <SheetFields sheet={sheet} edit={edit} />
      </div>
    </div>
  );
}

function SpriteEditor({ owner, close }: { owner: SheetOwner; close(): void }) {
  const type = useEditorState((editor) => ownerIn(currentProject(editor), owner));
  useHistoryKeys();
  // An undo may take the sheet away.
  useEffect(() => {
    if (!type?.spriteSheet) close();
  });
  if (!type?.spriteSheet) return null;
  return (
    <Dialog
      title={`Sprite sheet of "${type.name}"`}
      width={1120}
      onCancel={close}
      footer={
        <>
          <span className="note sprite-hint">A trigger with no clip shows the first clip that suits the motion.</span>
          {['view.animations', ...HISTORY].map((id) => (
            <CommandButton key={id} id={id} side="top" />
          ))}
          <Button tone="primary" onClick={() => close()}>
            Done
          </Button>
        </>
      }
    >
      <SheetPage owner={owner} sheet={type.spriteSheet} />
    </Dialog>
  );
}

export const openSpriteEditor = (editor: Editor, owner: SheetOwner) =>
  editor.dialogs.open((close) => <SpriteEditor owner={owner} close={close} />);
