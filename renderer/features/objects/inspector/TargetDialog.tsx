import { useMemo, useState } from 'react';
import { placedObjects } from '../../../../core/scene/layers.ts';
import { mayReferTo } from '../../../../core/scene/object-types/faults.ts';
import { typeOf } from '../../../../core/scene/object-types/object-type.ts';
import type { ObjectLink } from '../../../../core/scene/object-types/values.ts';
import { useEditor } from '../../../kernel/context.ts';
import type { Close } from '../../../kernel/dialogs.ts';
import { distinctTitle } from '../../../kernel/document/object-choices.ts';
import { currentProject, currentScene, type EditorStores } from '../../../kernel/view/current.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { FilterField } from '../../../ui/FilterField.tsx';
import { formatCount } from '../../../ui/format.ts';
import { List, ListRow } from '../../../ui/List.tsx';
import { Swatch } from '../../../ui/layout.tsx';
import { linkTo, type Slot } from '../values/slots.ts';

const MAX_ROWS = 100;

/** This scene's first. Objects with no name and no type are left out, since a map may have thousands of colliders. */
function candidatesFor(editor: EditorStores, slot: Slot) {
  const [project, here] = [currentProject(editor), currentScene(editor)];
  return [here, ...project.scenes.filter((scene) => scene !== here)].flatMap((scene) =>
    placedObjects(scene.layers).flatMap((placed) => {
      const { object } = placed;
      const isOwner = scene === here && slot.objectIds.includes(object.id);
      const type = typeOf(project, object);
      if (isOwner || !(object.name || type) || !mayReferTo(slot.field, object)) return [];
      const title = distinctTitle(scene, placed);
      const words = `${title} ${type?.name ?? object.className} ${scene.name}`.toLowerCase();
      return { title, words, color: type?.color, scene: scene.name, link: linkTo(slot, scene.id, object.id) };
    }),
  );
}

/** Searches all scenes for the object that a field is to refer to. It answers null for none. */
export function TargetDialog({ slot, close }: { slot: Slot; close: Close<ObjectLink | null> }) {
  const editor = useEditor();
  const [search, setSearch] = useState('');
  const all = useMemo(() => candidatesFor(editor, slot), [editor, slot]);
  const wanted = search.toLowerCase().split(/\s+/);
  const found = all.filter(({ words }) => wanted.every((word) => words.includes(word)));
  return (
    <Dialog
      title={`Choose the object for "${slot.field.name}"`}
      onCancel={close}
      footer={
        <>
          <Button onClick={() => close()}>Cancel</Button>
          {!slot.field.list && <Button onClick={() => close(null)}>No object</Button>}
        </>
      }
    >
      <FilterField
        label="Name, type or scene"
        value={search}
        onChange={setSearch}
        onEnter={() => found.length && close(found[0].link)}
      />
      <div className="target-list">
        <List label="Objects to refer to">
          {found.slice(0, MAX_ROWS).map(({ title, color, scene, link }) => (
            <ListRow
              key={`${link.scene} ${link.object}`}
              name={title}
              icon={color && <Swatch color={color} />}
              detail={scene}
              onSelect={() => close(link)}
            />
          ))}
        </List>
        {!found.length && (
          <p className="note">{all.length ? 'No object matches.' : 'No scene has an object that fits this field.'}</p>
        )}
        {found.length > MAX_ROWS && (
          <p className="note">And {formatCount(found.length - MAX_ROWS)} more. Search to narrow the list.</p>
        )}
      </div>
    </Dialog>
  );
}
