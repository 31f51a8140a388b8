// The fields of each role. To add one, write `<SomeField {...field('Label', 'key')} />` in its component.

import type { ComponentType } from 'react';
import { placedObjects } from '../../../../core/scene/layers.ts';
import type { Role } from '../../../../core/scene/objects.ts';
import { useEditorState } from '../../../kernel/context.ts';
import { areaOptions } from '../../../kernel/controls/area-options.ts';
import { CommandButton } from '../../../kernel/controls/CommandButton.tsx';
import { NameField, WordField, WordsField } from '../../../kernel/controls/name-fields.tsx';
import { currentProject, currentScene } from '../../../kernel/view/current.ts';
import { CheckboxField, type FieldProps, NumberField } from '../../../ui/fields.tsx';
import { OptionalNumberField } from '../../../ui/OptionalNumberField.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import { keyNames, tagNames } from '../../npcs/index.ts';
import type { RoleFieldsProps, RoleOf } from './binding.ts';
import { SpawnFields, TrapFields, WaypointFields } from './npc-role-fields.tsx';

type Props<Kind extends Role['kind']> = RoleFieldsProps<RoleOf<Kind>>;

function AreaField(field: FieldProps<number>) {
  const areaTypes = useEditorState((editor) => currentProject(editor).areaTypes);
  return <SelectField {...field} options={areaOptions(areaTypes)} />;
}

function SurfaceField(field: FieldProps<number | null>) {
  const surfaces = useEditorState((editor) => currentProject(editor).surfaces);
  const options = surfaces.map(({ id, name }) => ({ value: id, label: name }));
  return <SelectField {...field} options={[{ value: null, label: 'Any surface' }, ...options]} />;
}

function AgentField(field: FieldProps<string>) {
  const agentTypes = useEditorState((editor) => currentProject(editor).agentTypes);
  const unnamed = field.value ? undefined : 'The first';
  return <NameField {...field} names={agentTypes.map(({ name }) => name)} unnamed={unnamed} />;
}

/** Left empty, the cost follows the length. */
function CostField({ value, onCommit, ...field }: FieldProps<number | null>) {
  return (
    <OptionalNumberField
      {...field}
      placeholder="By length"
      range={{ min: 0 }}
      value={value ?? undefined}
      onCommit={(cost) => onCommit(cost ?? null)}
    />
  );
}

function LinkFields({ field }: Pick<RoleFieldsProps<RoleOf<'link' | 'border'>>, 'field'>) {
  return (
    <>
      <CheckboxField {...field('One way', 'oneWay')} />
      <WordField {...field('Requires', 'requires')} suggest={keyNames} placeholder="No key" />
      <CostField {...field('Cost', 'cost')} />
      <CheckboxField {...field('Enabled', 'enabled')} />
    </>
  );
}

function TeleportFields({ role, field, binding }: Props<'teleport'>) {
  const [scenes, here] = useEditorState((editor) => [currentProject(editor).scenes, currentScene(editor)] as const);
  const sceneField = field('To scene', 'scene');
  const scene = role.scene ? scenes.find(({ name }) => name === role.scene) : here;
  const itself = binding.selected[0].object;
  const targets = placedObjects(scene?.layers ?? []).flatMap(({ object }) => (object !== itself && object.name) || []);
  const others = scenes.flatMap((each) => (each !== here || each.name === role.scene ? each.name : []));
  return (
    <>
      <NameField {...sceneField} names={others} unnamed="This scene" />
      <NameField {...field('Target', 'target')} names={targets.sort()} unnamed="None" disabled={sceneField.mixed} />
      {scene && !targets.length ? (
        <p className="note">To have a target, place a marker or name an object in that scene.</p>
      ) : (
        <div className="object-actions">
          <CommandButton id="objects.followTeleport" labelled tone="plain" />
        </div>
      )}
    </>
  );
}

const EXPECTATIONS = [
  { value: 'reachable', label: 'Reachable' },
  { value: 'unreachable', label: 'Unreachable' },
] as const;

export const ROLE_FIELDS: { [Kind in Role['kind']]?: ComponentType<Props<Kind>> } = {
  area: ({ field }) => (
    <>
      <AreaField {...field('Area type', 'area')} />
      <CheckboxField {...field('Overpass', 'overpass')} />
    </>
  ),
  link: ({ field }) => (
    <>
      <LinkFields field={field} />
      <SurfaceField {...field('Starts on', 'fromSurface')} />
      <SurfaceField {...field('Ends on', 'toSurface')} />
    </>
  ),
  border: ({ field }) => (
    <>
      <AreaField {...field('From area', 'fromArea')} />
      <AreaField {...field('To area', 'toArea')} />
      <NumberField {...field('Spacing', 'spacing')} min={1} unit="px" />
      <LinkFields field={field} />
    </>
  ),
  door: ({ field }) => (
    <>
      <CheckboxField {...field('Open', 'open')} />
      <WordField {...field('Key', 'key')} suggest={keyNames} placeholder="None" />
    </>
  ),
  teleport: TeleportFields,
  item: ({ field }) => <WordsField {...field('Tags', 'tags')} suggest={tagNames} />,
  spawn: (props) => (
    <>
      <AgentField {...props.field('Agent', 'agent')} />
      <SpawnFields {...props} />
    </>
  ),
  trap: TrapFields,
  waypoint: WaypointFields,
  route: ({ field }) => (
    <>
      <AgentField {...field('Agent', 'agent')} />
      <SelectField {...field('Expect', 'expect')} options={EXPECTATIONS} />
    </>
  ),
};
