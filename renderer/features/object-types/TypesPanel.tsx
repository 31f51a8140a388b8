// The palette of the project's object types.
import './object-types.css';
import { Boxes, Copy, MousePointer2, SquarePen } from 'lucide-react';
import { useState } from 'react';
import { placedObjects } from '../../../core/scene/layers.ts';
import { addObjectType, newNamed } from '../../../core/scene/object-types/edits.ts';
import { type ObjectType, objectTypesOf } from '../../../core/scene/object-types/object-type.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { CommandButton } from '../../kernel/controls/CommandButton.tsx';
import { ContextMenu, type MenuItem } from '../../kernel/controls/menus.tsx';
import type { Editor } from '../../kernel/editor.ts';
import { type PanelEntry, showPanel } from '../../kernel/panel.ts';
import { currentProject, currentScene } from '../../kernel/view/current.ts';
import { idsOf, selectObjects } from '../../kernel/view/selection.ts';
import { afterMenuCloses } from '../../ui/after-menu.ts';
import { FilterField } from '../../ui/FilterField.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { EmptyState } from '../../ui/layout.tsx';
import { takeType, typeInHand } from '../objects/index.ts';
import { openTypes } from './open-types.tsx';
import { TypePicture } from './TypePicture.tsx';

const SEARCH_ID = 'type-search';

/** Those whose name or tags have every word. Names that start with the search come first. */
export function typesMatching(types: readonly ObjectType[], search: string): ObjectType[] {
  const words = search.toLowerCase().trim().split(/\s+/);
  const starts = ({ name }: ObjectType) => Number(name.toLowerCase().startsWith(words[0]));
  return types
    .filter(({ name, tags }) => words.every((word) => [name, ...tags].join(' ').toLowerCase().includes(word)))
    .sort((a, b) => starts(b) - starts(a));
}

function menuOf(editor: Editor): MenuItem[] {
  const type = typeInHand(editor);
  if (!type) return ['settings.objectTypes'];
  const placed = placedObjects(currentScene(editor).layers).filter(({ object }) => object.type === type.id);
  const selectAll = () => {
    editor.tools.choose('select');
    selectObjects(editor, idsOf(placed));
  };
  const duplicate = () => {
    const { foreign: _, ...copy } = { ...type, ...newNamed(objectTypesOf(currentProject(editor)), type.name) };
    editor.document.edit('Duplicate object type', (project) => addObjectType(project, copy));
    return openTypes(editor, 'types', copy.id);
  };
  return [
    { label: 'Edit…', icon: SquarePen, run: () => openTypes(editor, 'types', type.id) },
    { label: 'Duplicate…', icon: Copy, run: duplicate },
    { label: 'Select all in this scene', icon: MousePointer2, enabled: placed.length > 0, run: selectAll },
  ];
}

function Types() {
  const editor = useEditor();
  const types = useEditorState(() => objectTypesOf(currentProject(editor)));
  const inHand = useEditorState(() => editor.tools.getState().toolId === 'object' && typeInHand(editor)?.id);
  const [search, setSearch] = useState('');
  const found = typesMatching(types, search);
  if (!types.length) {
    return (
      <EmptyState
        icon={Boxes}
        title="No object types"
        action={<CommandButton id="settings.objectTypes" labelled tone="primary" />}
      >
        Define the things of your game, such as a Chest or a Torch, with fields of their own.
      </EmptyState>
    );
  }
  return (
    <>
      <div id={SEARCH_ID} className="type-search">
        <FilterField
          label="Search types and tags"
          value={search}
          onChange={setSearch}
          onEnter={() => found.length && takeType(editor, found[0].id)}
        />
        <CommandButton id="settings.objectTypes" />
      </div>
      <ContextMenu items={() => menuOf(editor)}>
        <List label="Object types" className="list type-palette" chosen={inHand}>
          {found.map((type) => (
            <ListRow
              key={type.id}
              title={type.description}
              name={type.name}
              icon={<TypePicture of={type} side={24} />}
              detail={type.tags.join(', ')}
              selected={type.id === inHand}
              onSelect={() => takeType(editor, type.id)}
              onDoubleClick={() => openTypes(editor, 'types', type.id)}
            />
          ))}
        </List>
      </ContextMenu>
      {!found.length && <p className="note object-footnote">No type matches.</p>}
    </>
  );
}

export const typesPanel: PanelEntry = { id: 'types', order: 61, title: 'Types', slot: 'right-bottom', Content: Types };

export function searchTypes(editor: Editor): void {
  showPanel(editor, typesPanel);
  afterMenuCloses(() => document.getElementById(SEARCH_ID)?.querySelector('input')?.select());
}
