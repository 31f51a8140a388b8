import { freeName } from '../../../core/scene/edits/names.ts';
import { changeEnum, newNamed } from '../../../core/scene/object-types/edits.ts';
import type { Enum } from '../../../core/scene/object-types/object-type.ts';
import { useEditor } from '../../kernel/context.ts';
import { TextField } from '../../ui/fields.tsx';
import { editDefinitions } from './change.ts';

/** Adds several values to an enum at once. Names that it has already are passed over. */
export function EnumValues({ choices }: { choices: Enum }) {
  const editor = useEditor();
  function withNames(each: Enum, text: string): Enum {
    const values = [...each.values];
    for (const name of text.split(',').map((part) => part.trim())) {
      if (name && freeName(values, name) === name) values.push(newNamed(values, name));
    }
    return values.length > each.values.length ? { ...each, values } : each;
  }
  return (
    <TextField
      label="Add values"
      placeholder="Such as: Sword, Bread, Key"
      value=""
      onCommit={(text) =>
        editDefinitions(editor, 'Add values', (project) =>
          changeEnum(project, choices.id, (each) => withNames(each, text)),
        )
      }
    />
  );
}
