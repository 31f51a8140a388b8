import { Plus } from 'lucide-react';
import { freeName } from '../../../../core/scene/edits/names.ts';
import type { FollowName } from '../../../../core/scene/edits/npc-names.ts';
import type { ValueDefinition } from '../../../../core/scene/npcs/behaviours.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Section } from '../../../ui/layout.tsx';
import { OptionalNumberField } from '../../../ui/OptionalNumberField.tsx';
import type { Sequel } from '../chosen.ts';
import { ValueField } from './ArgumentField.tsx';
import { Card, OwnNameField } from './Card.tsx';

interface Props {
  title: string;
  values: ValueDefinition[];
  followRename: FollowName;
  onChange(label: string, values: ValueDefinition[], sequel?: Sequel): void;
}

export function ValueList({ title, values, followRename, onChange }: Props) {
  const add = () => onChange('Add value', [...values, { name: freeName(values, 'value'), initial: 0 }]);
  return (
    <Section title={title} actions={<IconButton icon={Plus} label="Add a value" onClick={add} />}>
      {[...values.entries()].map(([place, value]) => {
        const set = (parts: Partial<ValueDefinition>, sequel?: Sequel) =>
          onChange('Change value', values.with(place, { ...value, ...parts }), sequel);
        return (
          <Card key={place} title={value.name} onRemove={() => onChange('Remove value', values.toSpliced(place, 1))}>
            <OwnNameField
              noun="value"
              among={values}
              index={place}
              onRename={(name) => set({ name }, (project) => followRename(project, value.name, name))}
            />
            <ValueField label="Starts at" value={value.initial} onCommit={(initial) => set({ initial })} />
            {typeof value.initial === 'number' && (
              <>
                <OptionalNumberField
                  label="Drains by"
                  unit="/s"
                  placeholder="0"
                  range={{}}
                  value={value.drain}
                  onCommit={(drain) => set({ drain })}
                />
                <OptionalNumberField
                  label="Least"
                  placeholder="No limit"
                  range={{ max: value.most }}
                  value={value.least}
                  onCommit={(least) => set({ least })}
                />
                <OptionalNumberField
                  label="Most"
                  placeholder="No limit"
                  range={{ min: value.least }}
                  value={value.most}
                  onCommit={(most) => set({ most })}
                />
              </>
            )}
          </Card>
        );
      })}
    </Section>
  );
}
