import { useEditor, useEditorState } from '../../kernel/context.ts';
import { CommandButton, CommandButtons } from '../../kernel/controls/CommandButton.tsx';
import { currentProject } from '../../kernel/view/current.ts';
import { SelectField } from '../../ui/SelectField.tsx';
import { chosenPrefab, holdPrefab } from './view.ts';

export function PrefabOptions() {
  const editor = useEditor();
  const [prefabs = [], chosen] = useEditorState(
    () => [currentProject(editor).prefabs, chosenPrefab(editor)?.id] as const,
  );
  if (chosen === undefined)
    return <span className="note">No prefabs yet. Select a region, and choose Make prefab.</span>;
  const options = prefabs.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <>
      <SelectField
        label="Prefab"
        hideLabel
        value={chosen}
        options={options}
        onCommit={(id) => holdPrefab(editor, id)}
      />
      <CommandButtons ids={['prefab.flipX', 'prefab.flipY', 'prefab.turnLeft', 'prefab.turnRight']} />
      <CommandButton id="prefab.edit" labelled />
    </>
  );
}
