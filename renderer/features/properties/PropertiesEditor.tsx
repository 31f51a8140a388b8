import './properties.css';
import { ArrowUp, Ellipsis, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Property, PropertyValue } from '../../../core/scene/properties.ts';
import { DropMenu, type MenuItem } from '../../kernel/controls/menus.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { PROPERTY_TYPES, valueOfType } from './property-types.ts';
import { ValueField } from './ValueField.tsx';

/** `label` names the undo step. */
type Change<Value> = (value: Value, label: string) => void;

const addingMenu = (add: (value: PropertyValue) => void): MenuItem[] =>
  PROPERTY_TYPES.map(({ type, title }) => ({ label: title, run: () => add(valueOfType(type)) }));

function withProperty(properties: Property[], value: PropertyValue): Property[] {
  let name = 'property';
  for (let number = 2; properties.some((each) => each.name === name); number++) name = `property ${number}`;
  return [...properties, { name, ...value }];
}

/** The menu items that any row has. */
function orderMenu<Entry>(entries: Entry[], index: number, onChange: Change<Entry[]>): MenuItem[] {
  const raised = () => entries.toSpliced(index - 1, 2, entries[index], entries[index - 1]);
  return [
    { label: 'Move up', icon: ArrowUp, enabled: index > 0, run: () => onChange(raised(), 'Move property') },
    { label: 'Remove', icon: Trash2, run: () => onChange(entries.toSpliced(index, 1), 'Remove property') },
  ];
}

interface RowProps {
  /** Its whole path, for screen readers. */
  label: string;
  heading: ReactNode;
  value: PropertyValue;
  menu: MenuItem[];
  onChange: Change<PropertyValue>;
}

function Row({ label, heading, value, menu, onChange }: RowProps) {
  const types = PROPERTY_TYPES.map(({ type, title }) => ({
    label: title,
    checked: type === value.type,
    run: () => type !== value.type && onChange(valueOfType(type, value), 'Change property type'),
  }));
  const add = (added: PropertyValue) => {
    if (value.type === 'class') onChange({ ...value, value: withProperty(value.value, added) }, 'Add property');
    if (value.type === 'list') onChange({ ...value, value: [...value.value, added] }, 'Add entry');
  };
  return (
    <>
      <div className="property-row">
        {heading}
        <ValueField label={label} value={value} onCommit={(next) => onChange(next, 'Change property')} />
        <DropMenu items={[...menu, null, ...types]}>
          <IconButton icon={Ellipsis} label={`Options of ${label}`} />
        </DropMenu>
      </div>
      {(value.type === 'class' || value.type === 'list') && (
        <div className="property-members">
          {value.type === 'class' ? (
            <NamedRows
              path={`${label}.`}
              properties={value.value}
              onChange={(members, step) => onChange({ ...value, value: members }, step)}
            />
          ) : (
            <ListRows
              path={label}
              entries={value.value}
              onChange={(entries, step) => onChange({ ...value, value: entries }, step)}
            />
          )}
          <DropMenu items={addingMenu(add)}>
            <Button icon={Plus} tone="quiet" aria-label={`Add to ${label}`}>
              Add
            </Button>
          </DropMenu>
        </div>
      )}
    </>
  );
}

function ListRows(props: { path: string; entries: PropertyValue[]; onChange: Change<PropertyValue[]> }) {
  const { path, entries, onChange } = props;
  return [...entries.entries()].map(([index, entry]) => (
    <Row
      key={index}
      label={`${path} ${index + 1}`}
      heading={<span className="property-index">{index + 1}</span>}
      value={entry}
      menu={orderMenu(entries, index, onChange)}
      onChange={(next, step) => onChange(entries.with(index, next), step)}
    />
  ));
}

function NamedRows(props: { path: string; properties: Property[]; onChange: Change<Property[]> }) {
  const { path, properties, onChange } = props;
  return [...properties.entries()].map(([index, property]) => {
    const problem = (text: string) => {
      if (!text.trim()) return 'It needs a name.';
      return properties.some(({ name }, at) => at !== index && name === text.trim())
        ? 'That name is taken.'
        : undefined;
    };
    const name = (
      <div className="property-name">
        <TextField
          label={`Name of ${path}${property.name}`}
          hideLabel
          value={property.name}
          problem={problem}
          onCommit={(text) => onChange(properties.with(index, { ...property, name: text.trim() }), 'Rename property')}
        />
      </div>
    );
    return (
      <Row
        key={index}
        label={path + property.name}
        heading={name}
        value={property}
        menu={orderMenu(properties, index, onChange)}
        onChange={(next, step) => onChange(properties.with(index, { ...next, name: property.name }), step)}
      />
    );
  });
}

/** The custom properties of anything: an object, a layer, a scene, a tile or the project. */
export function PropertiesEditor({ properties, onChange }: { properties: Property[]; onChange: Change<Property[]> }) {
  const rows = useRef<HTMLDivElement>(null);
  const added = useRef(false);
  // Focuses the new property's name. The delay lets the closing menu restore the focus first.
  useEffect(() => {
    if (!added.current) return;
    added.current = false;
    const names = rows.current?.querySelectorAll<HTMLElement>(':scope > .property-row > .property-name input');
    setTimeout(() => setTimeout(() => names?.[names.length - 1]?.focus()));
  });
  const add = (value: PropertyValue) => {
    added.current = true;
    onChange(withProperty(properties, value), 'Add property');
  };
  return (
    <Section
      title="Custom properties"
      actions={
        <DropMenu items={addingMenu(add)}>
          <IconButton icon={Plus} label="Add property" />
        </DropMenu>
      }
    >
      {properties.length > 0 && (
        <div ref={rows} className="property-rows">
          <NamedRows path="" properties={properties} onChange={onChange} />
        </div>
      )}
    </Section>
  );
}
