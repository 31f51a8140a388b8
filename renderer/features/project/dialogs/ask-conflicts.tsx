import './conflicts.css';
import { useState } from 'react';
import { counted } from '../../../../core/formats/text.ts';
import type { Conflict, Side } from '../../../../core/scene/merge/merge.ts';
import type { Close } from '../../../kernel/dialogs.ts';
import type { Editor } from '../../../kernel/editor.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';

const SIDES = ['ours', 'theirs'] as const;
const LABELS = { ours: 'Mine', theirs: 'On disk' };
const ALL_LABELS = { ours: 'All mine', theirs: 'All on disk' };
const MAX_ROWS = 200;

function ConflictsDialog({ conflicts, close }: { conflicts: readonly Conflict[]; close: Close<Side[]> }) {
  const all = (side: Side) => conflicts.map(() => side);
  const [sides, setSides] = useState(() => all('ours'));
  return (
    <Dialog
      title="The project has changed on disk"
      width={680}
      onCancel={close}
      footer={
        <>
          <Button onClick={() => close()}>Not now</Button>
          <Button tone="primary" onClick={() => close(sides)}>
            Merge
          </Button>
        </>
      }
    >
      <p className="note">
        Your unsaved edits conflict with it in {counted(conflicts.length, 'place')}. Choose what to keep there.
        Everything else is kept from both.
      </p>
      <div className="conflicts">
        {conflicts.length > 1 && (
          <div className="conflict">
            <span className="note">{conflicts.length > MAX_ROWS && `The first ${MAX_ROWS} are listed.`}</span>
            {SIDES.map((side) => (
              <Button key={side} onClick={() => setSides(all(side))}>
                {ALL_LABELS[side]}
              </Button>
            ))}
          </div>
        )}
        {[...conflicts.slice(0, MAX_ROWS).entries()].map(([index, { what, values }]) => (
          <div key={index} className="conflict" role="radiogroup" aria-label={what}>
            <span className="conflict-subject">{what}</span>
            {SIDES.map((side) => (
              <label key={side}>
                <input
                  type="radio"
                  name={`conflict-${index}`}
                  checked={sides[index] === side}
                  onChange={() => setSides(sides.with(index, side))}
                />
                <span>
                  {LABELS[side]} {values && <span className="note">{values[side]}</span>}
                </span>
              </label>
            ))}
          </div>
        ))}
      </div>
    </Dialog>
  );
}

/** Resolves to the side that wins each conflict, or to nothing when the user puts it off. */
export function askConflicts({ dialogs }: Editor, conflicts: readonly Conflict[]): Promise<Side[] | undefined> {
  return dialogs.open<Side[]>((close) => <ConflictsDialog conflicts={conflicts} close={close} />);
}
