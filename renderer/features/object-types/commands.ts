import { Boxes, Settings2 } from 'lucide-react';
import { withTypeFromObjects } from '../../../core/formats/importing/type-from-objects.ts';
import { counted } from '../../../core/formats/text.ts';
import { menuSection } from '../../kernel/commands/command.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject, currentScene } from '../../kernel/view/current.ts';
import { hasSelection, selectedObjects } from '../../kernel/view/selection.ts';
import { openTypes } from './open-types.tsx';
import { searchTypes } from './TypesPanel.tsx';

function makeType(editor: Editor): Promise<unknown> {
  const objects = selectedObjects(editor).map(({ object }) => object);
  const { project, type, count } = withTypeFromObjects(currentProject(editor), currentScene(editor), objects);
  editor.document.edit('Make object type', () => project);
  editor.notices.show('success', `Gave the new type "${type.name}" to ${counted(count, 'object')}`);
  return openTypes(editor, 'types', type.id);
}

export const typeCommands = menuSection('Objects', 5, [
  {
    id: 'settings.objectTypes',
    label: 'Object types…',
    keywords: 'entity class fields define',
    icon: Settings2,
    run: (editor) => openTypes(editor, 'types'),
  },
  { id: 'settings.enums', label: 'Enums…', keywords: 'values', run: (editor) => openTypes(editor, 'enums') },
  {
    id: 'types.search',
    label: 'Place an object of a type',
    keywords: 'palette entity',
    icon: Boxes,
    keys: ['Shift+I'],
    run: searchTypes,
  },
  {
    id: 'objects.makeType',
    label: 'Make a type from the selection…',
    enabled: (editor) =>
      hasSelection(editor) && selectedObjects(editor).every(({ object }) => object.type === undefined),
    run: makeType,
  },
]);
