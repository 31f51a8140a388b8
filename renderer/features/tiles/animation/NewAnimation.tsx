import { Film } from 'lucide-react';
import { useState } from 'react';
import {
  type BlockAnimation,
  USUAL_MILLISECONDS,
  withBlockAnimated,
  withFramesAdded,
} from '../../../../core/scene/edits/animations.ts';
import { changeTileset, setTileFields } from '../../../../core/scene/edits/tilesets.ts';
import { LIMITS } from '../../../../core/scene/limits.ts';
import type { Tileset } from '../../../../core/scene/tilesets.ts';
import { useEditor } from '../../../kernel/context.ts';
import { askChoice } from '../../../kernel/controls/ask-choice.tsx';
import { tryEdit } from '../../../kernel/document/try-edit.ts';
import { Button } from '../../../ui/Button.tsx';
import { NumberField } from '../../../ui/fields.tsx';
import { Section } from '../../../ui/layout.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';

const LAYOUTS = [
  { value: null, label: 'The chosen tiles' },
  { value: 'right', label: 'Blocks to the right' },
  { value: 'below', label: 'Blocks below' },
] as const;

interface NewAnimationProps {
  tileset: Tileset;
  /** The tiles that are chosen on the sheet. */
  tileIds: number[];
  onMade(tileId: number): void;
}

/** Makes one animation of the chosen tiles, or one for each of them from the blocks that follow on the sheet. */
export function NewAnimation({ tileset, tileIds, onMade }: NewAnimationProps) {
  const editor = useEditor();
  const [next, setNext] = useState<BlockAnimation['next'] | null>(null);
  const [frames, setFrames] = useState(4);
  const [milliseconds, setMilliseconds] = useState(USUAL_MILLISECONDS);
  const targets = next ? tileIds : tileIds.slice(0, 1);

  function animated(before: Tileset): Tileset {
    if (next) return withBlockAnimated(before, tileIds, { frames, next, milliseconds });
    const animation = withFramesAdded([], tileIds).map((frame) => ({ ...frame, milliseconds }));
    return setTileFields(before, targets, { animation });
  }

  async function animate(): Promise<void> {
    const taken = targets.filter((id) => tileset.tiles[id]?.animation?.length).length;
    const message = `${taken > 1 ? `${taken} of these tiles are` : 'This tile is'} animated already. Undo brings the old frames back.`;
    if (taken && !(await askChoice(editor, { title: 'Replace the frames?', message, danger: 'Replace' }))) return;
    if (tryEdit(editor, 'Animate tiles', (project) => changeTileset(project, tileset.id, animated))) onMade(tileIds[0]);
  }

  return (
    <Section title="New animation">
      {tileset.image && <SelectField label="Frames are" value={next} options={LAYOUTS} onCommit={setNext} />}
      {next && (
        <NumberField label="How many" value={frames} min={2} max={LIMITS.frames.most} whole onCommit={setFrames} />
      )}
      <NumberField
        label="Each shows"
        unit="ms"
        min={1}
        max={LIMITS.frameMilliseconds.most}
        step={10}
        value={milliseconds}
        onCommit={setMilliseconds}
      />
      <Button icon={Film} disabled={!tileIds.length} onClick={animate}>
        {targets.length > 1 ? `Animate ${targets.length} tiles` : 'Animate'}
      </Button>
      <p className="note">
        {next
          ? 'The chosen block is the first frame. Each of its tiles gets an animation.'
          : 'The first of the chosen tiles plays them all.'}
      </p>
    </Section>
  );
}
