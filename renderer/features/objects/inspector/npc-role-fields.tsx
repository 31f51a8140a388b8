// What the Properties panel shows of a spawn, a trap and a waypoint.

import { ArrowLeftRight, Plus, Workflow } from 'lucide-react';
import { type Road, removeRoad, roadsOf, setRoad } from '../../../../core/scene/edits/roads.ts';
import { changeScene } from '../../../../core/scene/edits/scenes.ts';
import { objectsWithRole } from '../../../../core/scene/objects-with-role.ts';
import type { Scene } from '../../../../core/scene/project.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { CommandButton } from '../../../kernel/controls/CommandButton.tsx';
import { DropMenu } from '../../../kernel/controls/menus.tsx';
import { NameField, WordField, WordsField } from '../../../kernel/controls/name-fields.tsx';
import { currentProject, currentScene } from '../../../kernel/view/current.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { CheckboxField, type FieldProps } from '../../../ui/fields.tsx';
import { OptionalNumberField } from '../../../ui/OptionalNumberField.tsx';
import {
  activityNames,
  Card,
  currentRules,
  everyRoleName,
  factionNames,
  keyNames,
  namesOf,
  openBehaviour,
  statusNames,
  valueNames,
} from '../../npcs/index.ts';
import type { RoleFieldsProps, RoleOf } from './binding.ts';

/** Shows a missing value as `empty`, and stores `empty` as a missing value. */
function optional<Value>(field: FieldProps<Value | undefined>, empty: Value): FieldProps<Value> {
  const isEmpty = (value: Value) => String(value) === String(empty);
  return {
    ...field,
    value: field.value ?? empty,
    onCommit: (value) => field.onCommit(isEmpty(value) ? undefined : value),
  };
}

export function SpawnFields({ role, field }: RoleFieldsProps<RoleOf<'spawn'>>) {
  const editor = useEditor();
  const project = useEditorState(currentProject);
  const { behaviours, units } = currentRules(editor);
  const { behaviour } = role;
  return (
    <>
      <div className="field-and-button">
        <NameField {...optional(field('Behaviour', 'behaviour'), '')} names={namesOf(behaviours)} unnamed="None" />
        {behaviour && (
          <IconButton icon={Workflow} label="Open the behaviour" onClick={() => openBehaviour(editor, behaviour)} />
        )}
      </div>
      {!behaviour && <CommandButton id="objects.patrol" labelled tone="plain" />}
      <div className="field-and-button">
        <NameField {...optional(field('Faction', 'faction'), '')} names={factionNames(project)} unnamed="None" />
        <CommandButton id="settings.factions" />
      </div>
      <div className="field-and-button">
        <NameField {...optional(field('Unit', 'unit'), '')} names={namesOf(units)} unnamed="None" />
        <CommandButton id="settings.units" />
      </div>
      {(role.unit || role.unitRole) && (
        <WordField {...optional(field('Unit role', 'unitRole'), '')} suggest={everyRoleName} placeholder="None" />
      )}
      <WordsField {...optional(field('Keys', 'keys'), [])} suggest={keyNames} />
      <WordsField {...optional(field('Statuses', 'statuses'), [])} suggest={statusNames} />
    </>
  );
}

export function TrapFields({ field }: RoleFieldsProps<RoleOf<'trap'>>) {
  return (
    <>
      <WordField {...optional(field('Lowers', 'value'), '')} suggest={valueNames} placeholder="No value" />
      <OptionalNumberField {...field('Damage', 'damage')} range={{}} placeholder="None" />
      <WordField {...optional(field('Status', 'status'), '')} suggest={statusNames} placeholder="None" />
      <OptionalNumberField {...field('Holds for', 'holdSeconds')} range={{ min: 0 }} placeholder="0" unit="s" />
      <CheckboxField {...optional(field('Only once', 'once'), false)} />
    </>
  );
}

function Roads({ id }: { id: number }) {
  const { document } = useEditor();
  const scene = useEditorState(currentScene);
  const edit = (label: string, change: (scene: Scene) => Scene) =>
    document.edit(label, (project) => changeScene(project, scene.id, change));
  const names = new Map(
    objectsWithRole(scene, 'waypoint').map(({ object }) => [object.id, object.name || `waypoint ${object.id}`]),
  );
  const roads = roadsOf(scene).filter(({ from, to }) => from === id || to === id);
  const unjoined = [...names].filter(
    ([other]) => other !== id && !roads.some(({ from, to }) => from === other || to === other),
  );
  const change = (road: Road, parts: Partial<Road>) =>
    edit('Change road', (each) => setRoad(each, road.from, { ...road, ...parts }));
  const reverse = (road: Road) =>
    edit('Reverse road', (each) => setRoad(removeRoad(each, road.from, road.to), road.to, { ...road, to: road.from }));
  const join = (to: number) => edit('Add road', (each) => setRoad(each, id, { to, oneWay: false, requires: '' }));
  return (
    <>
      {roads.map((road) => (
        <Card
          key={`${road.from} ${road.to}`}
          title={`Road ${road.from !== id && road.oneWay ? 'from' : 'to'} ${names.get(road.from === id ? road.to : road.from)}`}
          actions={
            road.oneWay && <IconButton icon={ArrowLeftRight} label="Reverse the road" onClick={() => reverse(road)} />
          }
          onRemove={() => edit('Delete road', (each) => removeRoad(each, road.from, road.to))}
        >
          <CheckboxField label="One way" value={road.oneWay} onCommit={(oneWay) => change(road, { oneWay })} />
          <WordField
            label="Requires"
            placeholder="No key"
            suggest={keyNames}
            value={road.requires}
            onCommit={(requires) => change(road, { requires })}
          />
        </Card>
      ))}
      <DropMenu items={unjoined.map(([to, label]) => ({ label, run: () => join(to) }))}>
        <Button icon={Plus} disabled={!unjoined.length}>
          Add road
        </Button>
      </DropMenu>
    </>
  );
}

export function WaypointFields({ field, binding: { selected } }: RoleFieldsProps<RoleOf<'waypoint'>>) {
  return (
    <>
      <WordsField {...field('Activities', 'activities')} placeholder="work, sleep, …" suggest={activityNames} />
      {selected.length === 1 && <Roads id={selected[0].object.id} />}
    </>
  );
}
