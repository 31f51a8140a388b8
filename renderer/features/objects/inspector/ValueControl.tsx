// The whole value of a field of a designer's type: one control, or a list of them.
import '../objects.css';
import { ArrowUp, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { enumOf } from '../../../../core/scene/object-types/object-type.ts';
import { descriptorOf, type TypeField } from '../../../../core/scene/object-types/type-field.ts';
import {
  isEnumChoice,
  itemsOf,
  type SingleValue,
  type TypedValue,
} from '../../../../core/scene/object-types/values.ts';
import { useEditorState } from '../../../kernel/context.ts';
import { ReferenceField } from '../../../kernel/controls/ReferenceField.tsx';
import { currentProject } from '../../../kernel/view/current.ts';
import { IconButton } from '../../../ui/Button.tsx';
import type { FieldProps } from '../../../ui/fields.tsx';
import { FieldControl } from './FieldControl.tsx';

export type ItemProps = FieldProps<SingleValue | null> & { field: TypeField; index: number };

/** What points and references need, which only an object can have. */
export interface OnMap {
  control(props: ItemProps): ReactNode;
  /** Stands in place of the button that adds an item. */
  adding(count: number): ReactNode;
}

function ItemControl({ field, index: _, value, onCommit, ...rest }: ItemProps) {
  const choices = useEditorState((editor) => enumOf(currentProject(editor), field));
  if (field.type === 'enum') {
    return (
      <ReferenceField
        {...rest}
        elements={choices?.values ?? []}
        emptyLabel={field.list ? undefined : 'None'}
        value={isEnumChoice(value) ? value.enumValue : ''}
        onCommit={(id) => onCommit(typeof id === 'number' ? { enumValue: id } : null)}
      />
    );
  }
  // An item of a list is never empty. Text with a default is emptied to '', so that games always get text for it.
  const blank = field.type === 'text' && (field.list || field.default !== undefined) ? '' : null;
  return (
    <FieldControl
      {...rest}
      field={descriptorOf(field)}
      value={typeof value === 'object' ? undefined : value}
      onCommit={(next) => onCommit(next === undefined || next === '' || typeof next === 'object' ? blank : next)}
    />
  );
}

type Props = FieldProps<TypedValue> & { field: TypeField; onMap?: OnMap };

function ListControl({ field, label, value, mixed, onCommit, onMap }: Props) {
  const items = mixed ? [] : itemsOf(value);
  const choices = useEditorState((editor) => enumOf(currentProject(editor), field)?.values);
  const isUnused = ({ id }: { id: number }) => !items.some((item) => isEnumChoice(item) && item.enumValue === id);
  const choice = choices?.find(isUnused) ?? choices?.at(0);
  const blanks = { flag: false, text: '', color: items.at(-1) ?? '#808080', enum: choice && { enumValue: choice.id } };
  const least = field.type === 'number' && Math.min(Math.max(0, field.min ?? 0), field.max ?? Infinity);
  const next =
    field.type === 'point' || field.type === 'reference'
      ? undefined
      : field.type === 'number'
        ? least
        : blanks[field.type];
  const isFull = items.length >= (field.list?.max ?? Infinity);
  const replace = (index: number, count: number, ...others: SingleValue[]) =>
    onCommit(items.toSpliced(index, count, ...others));
  return (
    <fieldset className="value-list" aria-label={label}>
      <div className="field">
        <span title={label}>{label}</span>
        <div className="value-list-heading">
          <span className="note">
            {mixed ? 'Mixed' : items.length === 1 ? '1 item' : `${items.length || 'No'} items`}
          </span>
          {!isFull && onMap?.adding(items.length)}
          {!onMap && (
            <IconButton
              icon={Plus}
              label={`Add to ${label}`}
              disabled={isFull || next === undefined}
              onClick={() => next !== undefined && onCommit([...items, next])}
            />
          )}
        </div>
      </div>
      {[...items.entries()].map(([index, item]) => {
        const name = `${label} ${index + 1}`;
        const onItem = (changed: SingleValue | null) => replace(index, 1, ...itemsOf(changed));
        const props = { field, index, label: name, hideLabel: true, value: item, onCommit: onItem };
        return (
          <div key={index} className="value-item">
            {onMap ? onMap.control(props) : <ItemControl {...props} />}
            <IconButton
              icon={ArrowUp}
              label={`Move ${name} up`}
              disabled={!index}
              onClick={() => replace(index - 1, 2, item, items[index - 1])}
            />
            <IconButton icon={X} label={`Remove ${name}`} onClick={() => onItem(null)} />
          </div>
        );
      })}
    </fieldset>
  );
}

export function ValueControl(props: Props) {
  if (props.field.list) return <ListControl {...props} />;
  const { onMap, value, ...rest } = props;
  const single = { ...rest, index: 0, value: itemsOf(value).at(0) ?? null };
  return onMap ? onMap.control(single) : <ItemControl {...single} />;
}
