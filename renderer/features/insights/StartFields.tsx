import { useEditor, useEditorState } from '../../kernel/context.ts';
import { CommandButton } from '../../kernel/controls/CommandButton.tsx';
import { currentScene } from '../../kernel/view/current.ts';
import { NumberField } from '../../ui/fields.tsx';
import { shownStarts } from './start.ts';
import { putStart } from './view.ts';

/** The arrow keys move the start by a tile. */
export function StartFields() {
  const editor = useEditor();
  const start = useEditorState(() => shownStarts(editor).at(0));
  const { tileWidth, tileHeight } = useEditorState(currentScene);
  const axes = [
    { axis: 'x', label: 'Start X', step: tileWidth },
    { axis: 'y', label: 'Start Y', step: tileHeight },
  ] as const;
  return (
    <div className="insight-start">
      <span>Start</span>
      {start ? (
        axes.map(({ axis, label, step }) => (
          <NumberField
            key={axis}
            label={label}
            hideLabel
            step={step}
            value={Math.round(start[axis])}
            onCommit={(value) => putStart(editor, { ...start, [axis]: value })}
          />
        ))
      ) : (
        <span className="note">Not in this scene</span>
      )}
      <CommandButton id="insights.placeStart" />
      <CommandButton id="insights.resetStart" />
    </div>
  );
}
