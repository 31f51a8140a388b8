import { Plus, Users } from 'lucide-react';
import { freeName } from '../../../../core/scene/edits/names.ts';
import { replaceOrder, replaceRole, replaceSharedValue } from '../../../../core/scene/edits/owned-words.ts';
import { newOrderType, type OrderType, type UnitDefinition } from '../../../../core/scene/npcs/behaviours.ts';
import type { ObjectWithRole } from '../../../../core/scene/objects-with-role.ts';
import type { Project } from '../../../../core/scene/project.ts';
import { type Named, nameOf, refersTo } from '../../../../core/scene/references/reference.ts';
import { NameField, WordField } from '../../../kernel/controls/name-fields.tsx';
import { IconButton } from '../../../ui/Button.tsx';
import { Section } from '../../../ui/layout.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import { Membership } from '../../settings/index.ts';
import type { Edit, FollowUp } from '../chosen.ts';
import { Card, OwnNameField } from '../forms/Card.tsx';
import { ValueList } from '../forms/ValueList.tsx';
import { everyWithRole, roleNames } from '../known-names.ts';
import { WORD_SUGGESTIONS } from '../used-words.ts';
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
  const hasArea = (area: Named) => order.areas.some((each) => refersTo(each, area));
  const setArea = (id: number, isOn: boolean) =>
    set({
      areas: areaTypes.flatMap((area) => ((area.id === id ? isOn : hasArea(area)) ? area.id : [])),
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
        onRename={(name) => set({ name }, (each) => replaceOrder(unit)(each, order.name, name))}
      />
      <SelectField label="Target" value={order.target} options={TARGETS} onCommit={(target) => set({ target })} />
      {order.target !== 'none' && (
        <>
          <WordField
            label="With status"
            suggest={WORD_SUGGESTIONS.status}
            placeholder="Any"
            value={order.status}
            onCommit={(status) => set({ status })}
          />
          <NameField
            label="Reachable by"
            unnamed="Not checked"
            names={roleNames(project, unit)}
            value={order.reachableBy}
            onCommit={(reachableBy) => set({ reachableBy })}
          />
          <div className="rule-card-wide">
            <p className="note">The target must lie on one of these, if any is ticked.</p>
            <Membership
              elements={areaTypes}
              members={areaTypes.flatMap((area) => (hasArea(area) ? area.id : []))}
              onCommit={setArea}
            />
          </div>
        </>
      )}
    </Card>
  );
}

function memberText({ name, role: { agent, unitRole } }: ObjectWithRole<'spawn'>, project: Project): string {
  const called = name || nameOf(project.agentTypes, agent);
  return unitRole && !called.startsWith(unitRole) ? `${called} (${unitRole})` : called;
}

function UnitFields({ unit, edit, project }: Props) {
  const members = everyWithRole(project, 'spawn').filter(({ role }) => refersTo(role.unit, unit));
  const roles = roleNames(project, unit);
  const addOrder = () =>
    edit('Add order', (each) => ({ ...each, orders: [...each.orders, newOrderType(freeName(each.orders, 'order'))] }));
  return (
    <>
      <Section title="Members">
        <p className="note">
          {members.map((member) => memberText(member, project)).join(', ') ||
            'None yet. Select a spawn on the map to give it this unit and a role.'}
        </p>
      </Section>
      {roles.length > 0 && (
        <Section title="Roles">
          <UsedNames noun="role" names={roles} follow={replaceRole(unit)} />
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
        followRename={replaceSharedValue(unit)}
        onChange={(label, values, followUp) => edit(label, (each) => ({ ...each, values }), followUp)}
      />
    </>
  );
}

export function UnitsPage() {
  return (
    <RuleCatalogue
      list="units"
      icon={Users}
      emptyText="A unit is a team of NPCs that shares values and takes orders."
      create={(id, name) => ({ id, name, values: [], orders: [] })}
    >
      {(unit, edit, project) => <UnitFields unit={unit} edit={edit} project={project} />}
    </RuleCatalogue>
  );
}
