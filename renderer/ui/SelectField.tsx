import './menus.css';
import { Check, ChevronDown } from 'lucide-react';
import { Select } from 'radix-ui';
import { Field, type FieldProps } from './fields.tsx';
import { Swatch } from './layout.tsx';

export interface Option<Value> {
  value: Value;
  label: string;
  color?: string;
}

export function SelectField<Value>(props: FieldProps<Value> & { options: readonly Option<Value>[] }) {
  const { label, hideLabel, value, options, onCommit, disabled } = props;
  const index = props.mixed ? -1 : options.findIndex((option) => option.value === value);
  return (
    <Field label={label} hideLabel={hideLabel}>
      {(id) => (
        <Select.Root
          value={index < 0 ? '' : String(index)}
          disabled={disabled}
          onValueChange={(next) => next && onCommit(options[Number(next)].value)}
        >
          <Select.Trigger id={id} className="input select">
            <Select.Value placeholder={props.mixed ? 'Mixed' : 'Choose…'} />
            <ChevronDown />
          </Select.Trigger>
          <Select.Portal>
            <Select.Content className="menu" position="popper" sideOffset={4}>
              <Select.Viewport>
                {options.map((option, at) => (
                  <Select.Item key={String(option.value)} value={String(at)} className="menu-item">
                    <span className="menu-mark">{at === index && <Check />}</span>
                    <Select.ItemText>
                      {option.color && <Swatch color={option.color} />}
                      {option.label}
                    </Select.ItemText>
                  </Select.Item>
                ))}
              </Select.Viewport>
            </Select.Content>
          </Select.Portal>
        </Select.Root>
      )}
    </Field>
  );
}
