import { Plus, Users } from 'lucide-react';
import { freeName } from '../../../../core/scene/edits/names.ts';
import { followInSpawns } from '../../../../core/scene/edits/npc-names.ts';
import { followOrder, followRole, followSharedValue } from '../../../../core/scene/edits/owned-names.ts';
import { newOrderType, type OrderType, type UnitDefinition } from '../../../../core/scene/npcs/behaviours.ts';
import type { Role } from '../../../../core/scene/objects.ts';
import type { Project } from '../../../../core/scene/project.ts';
import { NameField, WordField } from '../../../kernel/controls/name-fields.tsx';
import { IconButton } from '../../../ui/Button.tsx';
import { Section } from '../../../ui/layout.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import { Membership } from '../../settings/index.ts';
import type { Edit, FollowUp } from '../chosen.ts';
import { Card, OwnNameField } from '../forms/Card.tsx';
import { ValueList } from '../forms/ValueList.tsx';
import { everyWithRole, roleNames } from '../known-names.ts';
import { statusNames } from '../used-words.ts';
import { RuleCatalogue } from './RuleCatalogue.tsx';
import { UsedNames } from './UsedNames.tsx';

const TARGETS = [
  { value: 'none', label: 'None' },
  { value: 'point', label: 'Place or NPC' },
  { value: 'npc', label: 'NPC' },
] as const;

interface Props {
  unit: UnitDefinition;
  edit: Edit<UnitDefinition>;
  project: Project;
}

function Order({ unit, edit, project, index }: Props & { index: number }) {
  const order = unit.orders[index];
  const set = (parts: Partial<OrderType>, followUp?: FollowUp) =>
    edit('Change order', (each) => ({ ...each, orders: each.orders.with(index, { ...order, ...parts }) }), followUp);
  const { areaTypes } = project;
  const setArea = (id: number, isOn: boolean) =>
    set({
      areas: areaTypes.flatMap((area) => ((area.id === id ? isOn : order.areas.includes(area.name)) ? area.name : [])),
    });
  return (
    <Card
      title={order.name}
      onRemove={() => edit('Remove order', (each) => ({ ...each, orders: each.orders.toSpliced(index, 1) }))}
    >
      <OwnNameField
        noun="order name"
        among={unit.orders}
        index={index}
        onRename={(name) => set({ name }, (each) => followOrder(unit.name)(each, order.name, name))}
      />
      <SelectField label="Target" value={order.target} options={TARGETS} onCommit={(target) => set({ target })} />
      {order.target !== 'none' && (
        <>
          <WordField
            label="With status"
            suggest={statusNames}
            placeholder="Any"
            value={order.status}
            onCommit={(status) => set({ status })}
          />
          <NameField
            label="Reachable by"
            unnamed="Not checked"
            names={roleNames(project, unit.name)}
            value={order.reachableBy}
            onCommit={(reachableBy) => set({ reachableBy })}
          />
          <div className="rule-card-wide">
            <p className="note">The target must lie on one of these, if any is ticked.</p>
            <Membership
              elements={areaTypes}
              members={areaTypes.flatMap(({ id, name }) => (order.areas.includes(name) ? id : []))}
              onCommit={setArea}
            />
          </div>
        </>
      )}
    </Card>
  );
}

function memberText({
  name,
  role: { agent, unitRole },
}: {
  name: string;
  role: Extract<Role, { kind: 'spawn' }>;
}): string {
  const called = name || agent;
  return unitRole && !called.startsWith(unitRole) ? `${called} (${unitRole})` : called;
}

function UnitFields({ unit, edit, project }: Props) {
  const members = everyWithRole(project, 'spawn').filter(({ role }) => role.unit === unit.name);
  const roles = roleNames(project, unit.name);
  const addOrder = () =>
    edit('Add order', (each) => ({ ...each, orders: [...each.orders, newOrderType(freeName(each.orders, 'order'))] }));
  return (
    <>
      <Section title="Members">
        <p className="note">
          {members.map(memberText).join(', ') || 'None yet. Select a spawn on the map to give it this unit and a role.'}
        </p>
      </Section>
      {roles.length > 0 && (
        <Section title="Roles">
          <UsedNames noun="role" names={roles} follow={followRole(unit.name)} />
        </Section>
      )}
      <Section title="Orders" actions={<IconButton icon={Plus} label="Add an order" onClick={addOrder} />}>
        {[...unit.orders.keys()].map((index) => (
          <Order key={index} unit={unit} edit={edit} project={project} index={index} />
        ))}
      </Section>
      <ValueList
        title="Shared values"
        values={unit.values}
        followRename={followSharedValue(unit.name)}
        onChange={(label, values, followUp) => edit(label, (each) => ({ ...each, values }), followUp)}
      />
    </>
  );
}

export function UnitsPage() {
  return (
    <RuleCatalogue
      list="units"
      noun="unit"
      icon={Users}
      emptyText="A unit is a team of NPCs that shares values and takes orders."
      create={(name) => ({ name, values: [], orders: [] })}
      follow={followInSpawns('unit')}
    >
      {(unit, edit, project) => <UnitFields unit={unit} edit={edit} project={project} />}
    </RuleCatalogue>
  );
}
