import { typeOf } from '../../../core/scene/object-types/object-type.ts';
import './objects.css';
import { Eye, EyeOff, Lock, Search, Shapes } from 'lucide-react';
import { type MouseEvent, memo, useDeferredValue, useMemo, useState } from 'react';
import { changeObjects } from '../../../core/scene/edits/objects.ts';
import type { SceneObject } from '../../../core/scene/objects.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { CommandButton } from '../../kernel/controls/CommandButton.tsx';
import { ContextMenu } from '../../kernel/controls/menus.tsx';
import { objectKind, objectTitle } from '../../kernel/document/object-names.ts';
import type { Editor } from '../../kernel/editor.ts';
import type { PanelEntry } from '../../kernel/panel.ts';
import { currentProject, currentScene, editScene } from '../../kernel/view/current.ts';
import { idsOf, selectObjects, toggleSelected } from '../../kernel/view/selection.ts';
import { IconButton } from '../../ui/Button.tsx';
import { formatCount } from '../../ui/format.ts';
import { List, ListRow } from '../../ui/List.tsx';
import { EmptyState } from '../../ui/layout.tsx';
import { type FoundObject, OBJECTS_PANEL, objectsMatching, SEARCH_ID } from './find.ts';
import { objectIcon } from './icons.ts';
import { rename } from './rename.ts';
import { revealObjects } from './reveal-objects.ts';

/** With more objects than this, the user must search. */
const MAX_ROWS = 200;
const ROW_MENU = ['edit.copy', 'edit.duplicate', 'objects.toLayer', null, 'edit.delete'];

/** The layers from before the current gesture, so that a drag or a stroke does not render the list. */
function settledLayers(editor: Editor) {
  const scene = currentScene(editor);
  return (editor.document.getState().gesture?.start.scenes.find(({ id }) => id === scene.id) ?? scene).layers;
}

function choose(editor: Editor, found: readonly FoundObject[], toggling = false): void {
  const locked = found.find((each) => each.locked);
  if (locked) {
    editor.notices.show('warning', `The layer "${locked.layer.name}" is locked`, ['Unlock it to select its objects.']);
  }
  if (editor.tools.getState().toolId !== 'vertex') editor.tools.choose('select');
  if (toggling) toggleSelected(editor, found[0].object.id);
  else selectObjects(editor, idsOf(found));
  revealObjects(editor, found);
}

const ObjectRow = memo(
  (props: { object: SceneObject; kind: string; selected: boolean; dimmed: boolean; locked: boolean }) => {
    const { object, kind, locked, ...state } = props;
    const editor = useEditor();
    const [Icon, title, showing] = [objectIcon(object), objectTitle(object), object.visible ? 'Hide' : 'Show'];
    const toggle = () =>
      editScene(editor, `${showing} object`, (scene) =>
        changeObjects(scene, [object.id], (each) => ({ ...each, visible: !object.visible })),
      );
    return (
      <ListRow
        {...state}
        data-object={object.id}
        name={title}
        icon={locked ? <Lock /> : <Icon />}
        detail={object.name && kind}
        onSelect={() => undefined}
        onRename={locked ? undefined : (name) => rename(editor, [object], name)}
        actions={
          <IconButton
            icon={object.visible ? Eye : EyeOff}
            label={`${showing} ${title}`}
            data-lasting={!object.visible}
            disabled={locked}
            tabIndex={state.selected ? 0 : -1}
            onClick={toggle}
          />
        }
      />
    );
  },
);

function Objects() {
  const editor = useEditor();
  const [layers, objectIds] = useEditorState(({ view }) => [settledLayers(editor), view.getState().objectIds] as const);
  const objectTypes = useEditorState(() => currentProject(editor).objectTypes);
  const [typed, setTyped] = useState('');
  const search = useDeferredValue(typed);
  const found = useMemo(() => objectsMatching(layers, search, { objectTypes }), [layers, search, objectTypes]);
  const selected = new Set(objectIds);
  if (!found.length && !typed) {
    return (
      <EmptyState icon={Shapes} title="No objects" action={<CommandButton id="place.item" labelled tone="plain" />}>
        Colliders, doors, items and all else that you place are listed here.
      </EmptyState>
    );
  }

  // The list handles the clicks, because selecting a range needs all the rows.
  function onClick({ target, shiftKey, ctrlKey, metaKey, type }: MouseEvent): void {
    const row = target instanceof Element ? target.closest('.row-main')?.parentElement : null;
    const index = found.findIndex(({ object }) => String(object.id) === row?.dataset.object);
    if (index < 0 || (type === 'contextmenu' && selected.has(found[index].object.id))) return;
    const from = shiftKey ? found.findIndex(({ object }) => selected.has(object.id)) : -1;
    const range = from < 0 ? [found[index]] : found.slice(Math.min(from, index), Math.max(from, index) + 1);
    choose(editor, range, from < 0 && (ctrlKey || metaKey));
  }

  return (
    <>
      <div className="object-search">
        <div className="input">
          <Search />
          <input
            id={SEARCH_ID}
            aria-label="Search objects"
            placeholder="Name, kind or tag"
            value={typed}
            spellCheck={false}
            autoComplete="off"
            onChange={({ target }) => setTyped(target.value)}
            onFocus={({ target }) => target.select()}
            onKeyDown={({ key, currentTarget }) => {
              if (key === 'Enter' && typed) choose(editor, objectsMatching(layers, typed, { objectTypes }));
              if (key === 'Escape') setTyped('');
              if (key === 'Enter' || key === 'Escape') currentTarget.blur();
            }}
          />
        </div>
      </div>
      {found.length ? (
        <ContextMenu items={ROW_MENU}>
          <List label="Objects found" onClick={onClick} onContextMenu={onClick}>
            {found.slice(0, MAX_ROWS).map(({ object, locked, shown }) => (
              <ObjectRow
                key={object.id}
                object={object}
                kind={objectKind(object, typeOf({ objectTypes }, object))}
                locked={locked}
                dimmed={!shown}
                selected={selected.has(object.id)}
              />
            ))}
          </List>
        </ContextMenu>
      ) : (
        <p className="note object-footnote">No object in this scene matches.</p>
      )}
      {found.length > MAX_ROWS && (
        <p className="note object-footnote">
          And {formatCount(found.length - MAX_ROWS)} more. Search to narrow the list.
        </p>
      )}
    </>
  );
}

export const objectsPanel: PanelEntry = { order: 100, ...OBJECTS_PANEL, title: 'Object list', Content: Objects };
