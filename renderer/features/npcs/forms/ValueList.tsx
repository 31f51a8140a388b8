import { Plus } from 'lucide-react';
import { freeName } from '../../../../core/scene/edits/names.ts';
import type { ReplaceWord } from '../../../../core/scene/edits/owned-words.ts';
import type { ValueDefinition } from '../../../../core/scene/npcs/behaviours.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Section } from '../../../ui/layout.tsx';
import { OptionalNumberField } from '../../../ui/OptionalNumberField.tsx';
import type { FollowUp } from '../chosen.ts';
import { Card, OwnNameField } from './Card.tsx';
import { ValueField } from './ValueField.tsx';

interface Props {
  title: string;
  values: ValueDefinition[];
  followRename: ReplaceWord;
  onChange(label: string, values: ValueDefinition[], followUp?: FollowUp): void;
}

export function ValueList({ title, values, followRename, onChange }: Props) {
  const add = () => onChange('Add value', [...values, { name: freeName(values, 'value'), initial: 0 }]);
  return (
    <Section title={title} actions={<IconButton icon={Plus} label="Add a value" onClick={add} />}>
      {[...values.entries()].map(([index, value]) => {
        const set = (parts: Partial<ValueDefinition>, followUp?: FollowUp) =>
          onChange('Change value', values.with(index, { ...value, ...parts }), followUp);
        return (
          <Card key={index} title={value.name} onRemove={() => onChange('Remove value', values.toSpliced(index, 1))}>
            <OwnNameField
              noun="value"
              among={values}
              index={index}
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
