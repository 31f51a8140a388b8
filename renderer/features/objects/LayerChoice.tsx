import { Plus, Shapes } from 'lucide-react';
import { newObjectLayer } from '../../../core/scene/defaults.ts';
import { addLayer, freeLayerName, newLayerId } from '../../../core/scene/edits/layers.ts';
import { moveObjectsToLayer } from '../../../core/scene/edits/objects.ts';
import { layersOfKind } from '../../../core/scene/layers.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentScene, type EditorStores, editScene } from '../../kernel/view/current.ts';
import { selectedIds, selectObjects } from '../../kernel/view/selection.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { List, ListRow } from '../../ui/List.tsx';

/** Top first. */
export const openObjectLayers = (editor: EditorStores) =>
  layersOfKind(currentScene(editor).layers, 'objects')
    .flatMap(({ layer, locked }) => (locked ? [] : layer))
    .reverse();

export function moveSelectionToLayer(editor: EditorStores, layerId: number | 'new'): void {
  const ids = selectedIds(editor);
  editScene(editor, 'Move to layer', (scene) => {
    if (layerId !== 'new') return moveObjectsToLayer(scene, ids, layerId);
    const layer = newObjectLayer(newLayerId(scene), freeLayerName(scene, 'Objects'));
    return moveObjectsToLayer(addLayer(scene, layer), ids, layer.id);
  });
  selectObjects(editor, ids);
}

export async function askForLayer(editor: Editor): Promise<void> {
  const chosen = await editor.dialogs.open<number | 'new'>((close) => (
    <Dialog title="Move to layer" width={320} onCancel={close}>
      <List label="Object layers">
        {openObjectLayers(editor).map(({ id, name }) => (
          <ListRow key={id} name={name} icon={<Shapes />} onSelect={() => close(id)} />
        ))}
        <ListRow name="A new layer" icon={<Plus />} onSelect={() => close('new')} />
      </List>
    </Dialog>
  ));
  if (chosen !== undefined) moveSelectionToLayer(editor, chosen);
}
