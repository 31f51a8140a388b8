// The controls for points and references.
import { ArrowRight, Crosshair, Plus } from 'lucide-react';
import { LIMITS } from '../../../../core/scene/limits.ts';
import { linkTarget } from '../../../../core/scene/object-types/faults.ts';
import { pointOnLayer } from '../../../../core/scene/object-types/points.ts';
import type { TypeField } from '../../../../core/scene/object-types/type-field.ts';
import { isObjectLink, isPoint, type ObjectLink } from '../../../../core/scene/object-types/values.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { distinctTitle } from '../../../kernel/document/object-choices.ts';
import { tryEdit } from '../../../kernel/document/try-edit.ts';
import type { Editor } from '../../../kernel/editor.ts';
import { currentProject, currentScene, showScene } from '../../../kernel/view/current.ts';
import { idsOf, onMap, type SelectedObject, selectObjects } from '../../../kernel/view/selection.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Field, TextField } from '../../../ui/fields.tsx';
import { revealObjects } from '../reveal-objects.ts';
import { shortNumber } from '../tools/gestures.ts';
import { startPicking } from '../tools/pick-value.ts';
import { type ItemMaker, pickingView, pointAt, type Slot, slotLabel, withSlotFilled } from '../values/slots.ts';
import { boxOf } from '../values/value-lines.ts';
import { TargetDialog } from './TargetDialog.tsx';
import type { ItemProps, OnMap } from './ValueControl.tsx';

const fill = (editor: Editor, slot: Slot, item: ItemMaker) =>
  tryEdit(editor, slotLabel(slot), (project) => withSlotFilled(project, slot, item));

async function chooseTarget(editor: Editor, slot: Slot): Promise<void> {
  const link = await editor.dialogs.open<ObjectLink | null>((close) => <TargetDialog slot={slot} close={close} />);
  if (link !== undefined) fill(editor, slot, () => link);
}

function PickButton({ slot, label }: { slot: Slot; label: string }) {
  const editor = useEditor();
  const isPicking = useEditorState(() => pickingView(editor).getState().slot?.field.id === slot.field.id);
  const toggle = () => (isPicking ? editor.tools.key('Escape') : startPicking(editor, slot));
  return <IconButton icon={Crosshair} label={`Pick ${label} on the map`} pressed={isPicking} onClick={toggle} />;
}

/** Undefined for text that is not two coordinates. */
function pointFrom(text: string) {
  const parts = text.trim().split(/\s*[,;]\s*|\s+/);
  const [x, y] = parts.map((part) => Number(part || Number.NaN));
  return parts.length === 2 && Math.max(Math.abs(x), Math.abs(y)) <= LIMITS.coordinate.most / 2 ? { x, y } : undefined;
}

function PointControl({ slot, placed, item }: { slot: Slot; placed: SelectedObject; item: ItemProps }) {
  const editor = useEditor();
  const { label, hideLabel, mixed, value } = item;
  const at = isPoint(value) && onMap(pointOnLayer(placed.object, value), placed.offset);
  function commit(text: string): void {
    const typed = pointFrom(text);
    fill(editor, slot, typed ? pointAt(slot.field, typed) : () => null);
  }
  return (
    <TextField
      {...{ label, hideLabel, mixed }}
      placeholder="X, Y"
      value={at ? `${shortNumber(at.x)}, ${shortNumber(at.y)}` : ''}
      problem={(text) => (text.trim() && !pointFrom(text) ? 'Type two numbers, such as 32, 48.' : undefined)}
      onCommit={commit}
    />
  );
}

function ReferenceControl({ slot, item: { label, hideLabel, mixed, value } }: { slot: Slot; item: ItemProps }) {
  const editor = useEditor();
  const [project, here] = useEditorState(() => [currentProject(editor), currentScene(editor)] as const);
  const target = !mixed && isObjectLink(value) ? linkTarget(project, here, value) : undefined;
  const elsewhere = target && target.scene !== here ? ` in ${target.scene.name}` : '';
  const title = target
    ? distinctTitle(target.scene, target) + elsewhere
    : mixed
      ? 'Mixed'
      : value
        ? '(deleted)'
        : 'None';
  function follow(): void {
    if (!target) return;
    if (elsewhere) showScene(editor, target.scene.id);
    selectObjects(editor, [target.object.id]);
    revealObjects(editor, [target]);
  }
  return (
    <Field label={label} hideLabel={hideLabel}>
      {(id) => (
        <div className="input value-target">
          <button id={id} type="button" title={title} onClick={() => chooseTarget(editor, slot)}>
            {title}
          </button>
          {target && <IconButton className="suggestions" icon={ArrowRight} label={`Go to ${title}`} onClick={follow} />}
        </div>
      )}
    </Field>
  );
}

/** Undefined for a field that holds neither. */
export function onMapControls(
  editor: Editor,
  selected: readonly SelectedObject[],
  field: TypeField,
): OnMap | undefined {
  if (field.type !== 'point' && field.type !== 'reference') return undefined;
  const owner = { sceneId: currentScene(editor).id, objectIds: idsOf(selected), field };
  return {
    control(item) {
      const slot = { ...owner, index: item.index };
      const control =
        field.type === 'point' ? (
          <PointControl slot={slot} placed={selected[0]} item={item} />
        ) : (
          <ReferenceControl slot={slot} item={item} />
        );
      if (field.list) return control;
      return (
        <div className="field-and-button">
          {control}
          <PickButton slot={slot} label={field.name} />
        </div>
      );
    },
    adding(index) {
      const slot = { ...owner, index, inserts: true };
      const { right, bottom } = boxOf(selected[0]);
      const beside = { x: right + (index + 1) * currentScene(editor).tileWidth, y: bottom };
      const add = () =>
        field.type === 'point' ? fill(editor, slot, pointAt(field, beside)) : chooseTarget(editor, slot);
      return (
        <>
          <PickButton slot={slot} label={field.name} />
          <IconButton icon={Plus} label={`Add to ${field.name}`} onClick={add} />
        </>
      );
    },
  };
}
