import { useEditor, useEditorState } from '../../kernel/context.ts';
import { CommandButtons } from '../../kernel/controls/CommandButton.tsx';
import { targetLayer } from '../../kernel/tools/target-layer.ts';
import { SelectField } from '../../ui/SelectField.tsx';
import { selectionView } from './view.ts';

export function SelectionOptions() {
  const editor = useEditor();
  const allLayers = useEditorState(() => selectionView(editor).getState().allLayers);
  const chosen = useEditorState(() => targetLayer(editor, 'tiles')?.layer.name);
  return (
    <>
      <SelectField
        label="Layers to select from"
        hideLabel
        value={allLayers}
        options={[
          { value: true, label: 'All layers' },
          { value: false, label: chosen ? `Only ${chosen}` : 'Only the chosen layer' },
        ]}
        onCommit={(next) => selectionView(editor).setState({ allLayers: next })}
      />
      <CommandButtons ids={['stamp.save', 'prefab.make']} />
      <CommandButtons ids={['selection.flipX', 'selection.flipY', 'selection.turnLeft', 'selection.turnRight']} />
      <CommandButtons ids={['edit.cut', 'edit.copy', 'edit.paste', 'edit.delete']} />
    </>
  );
}
