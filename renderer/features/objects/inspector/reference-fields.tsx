// The fields of a role that refer to something, each with the buttons that lead there.
import { Workflow } from 'lucide-react';
import { findObjects } from '../../../../core/scene/find-object.ts';
import { defaultOf, type ElementField, isReference, type ObjectField } from '../../../../core/scene/kinds/field.ts';
import { valuesOf } from '../../../../core/scene/kinds/kinds.ts';
import { elementsOf } from '../../../../core/scene/references/elements.ts';
import { findReferred, type Reference, refersTo } from '../../../../core/scene/references/reference.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { CommandButton } from '../../../kernel/controls/CommandButton.tsx';
import { ReferenceField } from '../../../kernel/controls/ReferenceField.tsx';
import { objectChoices } from '../../../kernel/document/object-choices.ts';
import { currentProject, currentScene } from '../../../kernel/view/current.ts';
import { IconButton } from '../../../ui/Button.tsx';
import type { FieldProps } from '../../../ui/fields.tsx';
import { freeFactionNames, openBehaviour } from '../../npcs/index.ts';
import type { Binding } from './binding.ts';

type Props<Of> = Omit<FieldProps<Reference>, 'onCommit'> & { field: Of; onCommit(value: Reference | undefined): void };

export function ElementReferenceField({ field, onCommit, ...props }: Props<ElementField>) {
  const editor = useEditor();
  const [project, here] = useEditorState(() => [currentProject(editor), currentScene(editor)] as const);
  const { of } = field;
  const { value } = props;
  const offersEmpty = defaultOf(field) !== undefined && (of !== 'agentType' || value === '');
  const select = (
    <ReferenceField
      {...props}
      elements={elementsOf(project, of).filter((each) => each !== here || refersTo(value, here))}
      emptyLabel={offersEmpty ? field.placeholder : undefined}
      freeNames={of === 'faction' ? freeFactionNames(project) : []}
      onCommit={(next) => onCommit(next === '' ? undefined : next)}
    />
  );
  if (of !== 'behaviour' && of !== 'faction' && of !== 'unit') return select;
  return (
    <div className="field-and-button">
      {select}
      {of !== 'behaviour' && <CommandButton id={`settings.${of}s`} />}
      {of === 'behaviour' && value !== '' && (
        <IconButton icon={Workflow} label="Open the behaviour" onClick={() => openBehaviour(editor, value)} />
      )}
    </div>
  );
}

/** Offers named objects only, since a map may have thousands of nameless colliders. */
export function ObjectReferenceField({ field, binding, ...props }: Props<ObjectField> & { binding: Binding }) {
  const [scenes, here] = useEditorState((editor) => [currentProject(editor).scenes, currentScene(editor)] as const);
  const [{ object: itself }] = binding.selected;
  const [given, ...others] = binding.selected.map(({ object }) => valuesOf(object.role)[field.sceneField ?? '']);
  const scene = isReference(given) && given !== '' ? findReferred(scenes, given) : here;
  const choices = scene
    ? objectChoices(scene, (each) => each.id === props.value || (each !== itself && each.name !== ''), field.kind)
    : [];
  const isAmbiguous = scene && typeof props.value === 'string' && findObjects(scene, props.value).length > 1;
  return (
    <>
      <ReferenceField
        {...props}
        elements={choices}
        emptyLabel={field.placeholder}
        freeNames={isAmbiguous ? [String(props.value)] : []}
        disabled={others.some((each) => each !== given)}
      />
      {isAmbiguous && <p className="note">Several objects have this name. Choose one of them.</p>}
      {scene && !choices.length ? (
        <p className="note">To have a target, place a marker or name an object in that scene.</p>
      ) : (
        <div className="object-actions">
          <CommandButton id="objects.followTeleport" labelled tone="plain" />
        </div>
      )}
    </>
  );
}
