import { Rows3 } from 'lucide-react';
import { clipNameProblem, rowsOf, withRows } from '../../../core/scene/edits/sprite-sheets.ts';
import type { Clip, Direction, SpriteSheet } from '../../../core/scene/sprite-sheets.ts';
import { DropMenu } from '../../kernel/controls/menus.tsx';
import { Button } from '../../ui/Button.tsx';
import { CheckboxField, TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { renameClip } from './ClipList.tsx';
import { directionLabel } from './Compass.tsx';
import type { SheetEdit } from './sheet-edits.ts';

const MOTIONS = [
  { value: 'always', label: 'Moving or still' },
  { value: 'moving', label: 'Only while moving' },
  { value: 'still', label: 'Only while still' },
] as const;

/** The orders in which sheets commonly have their rows. */
const ROW_ORDERS: Direction[][] = [
  ['right', 'left'],
  ['left', 'right'],
  ['down', 'right', 'up'],
  ['down', 'left', 'up'],
  ['down', 'up', 'right'],
  ['down', 'left', 'right', 'up'],
  ['up', 'left', 'down', 'right'],
  ['down', 'up', 'left', 'right'],
  ['down', 'right', 'up', 'left'],
  ['up', 'right', 'down', 'left'],
  ['down', 'downRight', 'right', 'upRight', 'up'],
  ['down', 'downRight', 'right', 'upRight', 'up', 'upLeft', 'left', 'downLeft'],
  ['down', 'downLeft', 'left', 'upLeft', 'up', 'upRight', 'right', 'downRight'],
  ['up', 'upRight', 'right', 'downRight', 'down', 'downLeft', 'left', 'upLeft'],
];

export type ClipEdit = (label: string, change: (clip: Clip) => Clip) => void;

interface ClipFieldsProps {
  sheet: SpriteSheet;
  index: number;
  /** The frames that are chosen on the sheet. */
  tileIds: readonly number[];
  /** An object never moves by itself. */
  canMove: boolean;
  edit: SheetEdit;
  editClip: ClipEdit;
}

export function ClipFields({ sheet, index, tileIds, canMove, edit, editClip }: ClipFieldsProps) {
  const { name, loop, motion } = sheet.clips[index];
  const rows = rowsOf(tileIds).length;
  const fills = ROW_ORDERS.filter(({ length }) => length === rows).map((order) => ({
    label: order.map(directionLabel).join(', '),
    run: () => editClip('Fill directions', (clip) => withRows(clip, order, tileIds)),
  }));
  return (
    <Section>
      <TextField
        label="Trigger"
        value={name}
        problem={(text) => clipNameProblem(sheet, index, text)}
        onCommit={(text) => renameClip(edit, index, text)}
      />
      {canMove && (
        <SelectField
          label="Shows"
          value={motion}
          options={MOTIONS}
          onCommit={(next) => editClip('Change when clip shows', (clip) => ({ ...clip, motion: next }))}
        />
      )}
      <div className="sprite-pairs">
        <CheckboxField
          label="Loops"
          value={loop}
          onCommit={(next) => editClip('Loop clip', (clip) => ({ ...clip, loop: next }))}
        />
        <DropMenu
          items={
            fills.length ? fills : [{ label: 'First choose 2 to 5, or 8, rows on the sheet', enabled: false, run() {} }]
          }
        >
          <Button icon={Rows3}>Fill from rows</Button>
        </DropMenu>
      </div>
    </Section>
  );
}
