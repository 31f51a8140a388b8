import { ArrowUp, Clapperboard, Copy, Plus, Trash2 } from 'lucide-react';
import { InputError } from '../../../core/errors.ts';
import { freeName } from '../../../core/scene/edits/names.ts';
import { clipNameProblem, newClip } from '../../../core/scene/edits/sprite-sheets.ts';
import { enforceLimit } from '../../../core/scene/limits.ts';
import type { Clip, SpriteSheet } from '../../../core/scene/sprite-sheets.ts';
import { IconButton } from '../../ui/Button.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import type { SheetEdit } from './sheet-edits.ts';

interface ClipListProps {
  sheet: SpriteSheet;
  /** Those with no clip are offered. */
  triggers: readonly string[];
  chosen: number;
  onChoose(index: number): void;
  edit: SheetEdit;
}

export function renameClip(edit: SheetEdit, index: number, name: string): void {
  edit('Rename clip', (sheet) => {
    const problem = clipNameProblem(sheet, index, name);
    if (problem) throw new InputError(problem);
    return { ...sheet, clips: sheet.clips.with(index, { ...sheet.clips[index], name: name.trim() }) };
  });
}

function detailOf({ directions }: Clip): string {
  const count = Object.keys(directions).length;
  return count ? `${count} ${count > 1 ? 'ways' : 'way'}` : 'empty';
}

export function ClipList({ sheet: { clips }, triggers, chosen, onChoose, edit }: ClipListProps) {
  const missing = triggers.filter((trigger) => !clips.some(({ name }) => name === trigger));

  function change(label: string, next: Clip[], index: number): void {
    const changed = (sheet: SpriteSheet) => {
      enforceLimit('clips', next.length);
      return { ...sheet, clips: next };
    };
    if (edit(label, changed)) onChoose(index);
  }
  const add = (clip: Clip) =>
    change('Add clip', [...clips, { ...clip, name: freeName(clips, clip.name) }], clips.length);
  const raise = () => change('Move clip', clips.toSpliced(chosen - 1, 2, clips[chosen], clips[chosen - 1]), chosen - 1);

  return (
    <div className="clip-list">
      <div className="section-heading">
        <h3>Clips</h3>
        <IconButton icon={Plus} label="Add clip" onClick={() => add(newClip(missing[0] ?? 'clip'))} />
        <IconButton icon={Copy} label="Duplicate clip" disabled={!clips.length} onClick={() => add(clips[chosen])} />
        <IconButton icon={ArrowUp} label="Move clip up" disabled={chosen < 1} onClick={raise} />
        <IconButton
          icon={Trash2}
          label="Delete clip"
          disabled={!clips.length}
          onClick={() => change('Delete clip', clips.toSpliced(chosen, 1), chosen)}
        />
      </div>
      <List label="Clips" chosen={chosen + 1}>
        {[...clips.entries()].map(([index, clip]) => (
          <ListRow
            key={index}
            name={clip.name}
            icon={<Clapperboard />}
            detail={detailOf(clip)}
            selected={index === chosen}
            onSelect={() => onChoose(index)}
            onRename={(name) => renameClip(edit, index, name)}
          />
        ))}
      </List>
      {missing.length > 0 && (
        <>
          <p className="note">Triggers with no clip yet</p>
          <List label="Triggers with no clip">
            {missing.map((name) => (
              <ListRow key={name} name={name} icon={<Plus />} onSelect={() => add(newClip(name))} />
            ))}
          </List>
        </>
      )}
    </div>
  );
}
