import './prefabs.css';
import { ArrowUpToLine, Undo2 } from 'lucide-react';
import { counted } from '../../../core/formats/text.ts';
import type { Orientation } from '../../../core/scene/pieces/instance.ts';
import { type PlacedInstance, prefabWithId } from '../../../core/scene/prefabs/instances.ts';
import type { Override } from '../../../core/scene/prefabs/overrides.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { CommandButton } from '../../kernel/controls/CommandButton.tsx';
import type { Editor } from '../../kernel/editor.ts';
import type { Inspector } from '../../kernel/feature.ts';
import { currentProject, currentScene } from '../../kernel/view/current.ts';
import { selectedIds } from '../../kernel/view/selection.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Section } from '../../ui/layout.tsx';
import { objectInspector } from '../objects/index.ts';
import { activePortion } from '../selection/index.ts';
import { apply, instanceOfSelectedObjects, instancesInHand, overridesIn, reset } from './actions.ts';
import { describeOverride } from './override-text.ts';
import { PiecePicture } from './PiecePicture.tsx';

const prefabOf = (editor: Editor, { base }: PlacedInstance) => prefabWithId(currentProject(editor), base.id) ?? base;

interface ListProps {
  placed: PlacedInstance;
  overrides: Override[];
  /** They are all of the object whose fields follow, so each shows the prefab's value in place of the object's name. */
  isOneObject?: boolean;
}

function OverrideList({ placed, overrides, isOneObject }: ListProps) {
  const editor = useEditor();
  return (
    <ul className="overrides" aria-label="Overrides">
      {overrides.map((override) => {
        const { subject, what, was } = describeOverride(currentProject(editor), placed.base, override);
        const title = `${subject}: ${what}`;
        const detail = isOneObject ? was && `prefab: ${was}` : subject;
        return (
          <li key={JSON.stringify({ ...override, cells: 0 })}>
            <span title={was === undefined ? title : `${title}, which is ${was} in the prefab`}>
              {what} {detail && <span className="note">· {detail}</span>}
            </span>
            {override.kind !== 'layer' && (
              <IconButton
                icon={ArrowUpToLine}
                label={`Apply to prefab: ${title}`}
                onClick={() => apply(editor, placed, [override])}
              />
            )}
            <IconButton icon={Undo2} label={`Reset ${title}`} onClick={() => reset(editor, [placed], [override])} />
          </li>
        );
      })}
    </ul>
  );
}

function orientationText({ flipX, flipY, turns }: Orientation): string {
  const parts = [...(flipX !== flipY ? ['flipped'] : []), ...(turns || (flipX && flipY) ? ['turned'] : [])];
  return parts.length ? `, ${parts.join(' and ')}` : '';
}

function Actions({ ids }: { ids: string[] }) {
  return (
    <div className="button-row">
      {ids.map((id) => (
        <CommandButton key={id} id={`prefab.${id}`} />
      ))}
    </div>
  );
}

function InstanceFields() {
  const editor = useEditor();
  const instances = useEditorState(instancesInHand);
  useEditorState(() => [currentProject(editor).prefabs]);
  const [placed] = instances;
  if (!placed) return null;
  if (instances.length > 1) {
    const names = new Set(instances.map((each) => prefabOf(editor, each).name));
    return (
      <Section title={counted(instances.length, 'instance')} actions={<Actions ids={['reset', 'detach']} />}>
        <p className="note">Of {[...names].join(', ')}.</p>
      </Section>
    );
  }
  const [prefab, overrides] = [prefabOf(editor, placed), overridesIn(currentScene(editor), placed)];
  return (
    <>
      <Section>
        <div className="instance-heading">
          <PiecePicture piece={prefab} width={44} />
          <div>
            <strong>{prefab.name}</strong>
            <p className="note">Instance{orientationText(placed.instance)}</p>
          </div>
          <Actions ids={['edit', 'detach']} />
        </div>
      </Section>
      <Section title="Overrides" actions={<Actions ids={['apply', 'reset']} />}>
        {overrides.length ? (
          <OverrideList placed={placed} overrides={overrides} />
        ) : (
          <p className="note">
            None. What you change on this instance is listed here, and stays when the prefab changes.
          </p>
        )}
      </Section>
    </>
  );
}

/** Above the selected objects' own fields. */
function MemberFields() {
  const editor = useEditor();
  const [placed] = useEditorState(() => [instanceOfSelectedObjects(editor), editor.view.getState().objectIds] as const);
  if (!placed) return null;
  const ids = selectedIds(editor);
  const overrides = overridesIn(currentScene(editor), placed).filter(
    (override) => 'object' in override && ids.includes(placed.instance.objects[override.object]),
  );
  return (
    <>
      <Section
        title={`Part of ${prefabOf(editor, placed).name}`}
        actions={<Actions ids={['selectInstance', 'edit']} />}
      >
        {overrides.length > 0 && <OverrideList placed={placed} overrides={overrides} isOneObject={ids.length === 1} />}
      </Section>
      <objectInspector.Content />
    </>
  );
}

export const instanceInspectors: Inspector[] = [
  { order: 4, applies: (editor) => activePortion(editor)?.boxes.length === 0, Content: InstanceFields },
  { order: 5, applies: (editor) => instanceOfSelectedObjects(editor) !== undefined, Content: MemberFields },
];
