import {
  ArrowDown,
  ArrowUp,
  Copy,
  EyeOff,
  FolderPlus,
  Grid2x2Plus,
  Group,
  ImagePlus,
  Lock,
  Pencil,
  Shapes,
  Trash2,
  Ungroup,
} from 'lucide-react';
import { stemOf } from '../../../core/formats/paths.ts';
import { topLayerOf } from '../../../core/scene/auto-tiles/edits.ts';
import { newGroupLayer, newImageLayer, newObjectLayer, newTileLayer } from '../../../core/scene/defaults.ts';
import {
  duplicateLayer,
  groupLayer,
  removeLayer,
  stepLayer,
  takesLayers,
  ungroupLayer,
} from '../../../core/scene/edits/layer-tree.ts';
import { addLayer, changeLayer, findLayer, freeLayerName, newLayerId } from '../../../core/scene/edits/layers.ts';
import type { Layer, PlacedLayer } from '../../../core/scene/layers.ts';
import type { Scene } from '../../../core/scene/project.ts';
import { menuSection } from '../../kernel/commands/command.ts';
import type { Editor } from '../../kernel/editor.ts';
import {
  chooseLayer,
  currentLayer,
  currentScene,
  type EditorStores,
  editScene,
  openPrefab,
  setLayerFields,
} from '../../kernel/view/current.ts';
import { choosePicture } from '../project/index.ts';
import { focusName } from '../properties/index.ts';

const adding = (create: (id: number, name: string) => Layer, name: string) => (editor: EditorStores) => {
  const layer = create(newLayerId(currentScene(editor)), freeLayerName(currentScene(editor), name));
  const chosen = currentLayer(editor)?.layer;
  editScene(editor, 'Add layer', (scene) => addLayer(scene, layer, chosen && topLayerOf(scene, chosen.id)));
  chooseLayer(editor, layer.id);
};

/** The image goes under the other layers, so that the user can trace over it. */
async function addImageLayer(editor: Editor): Promise<void> {
  const image = await choosePicture(editor);
  if (!image) return;
  const scene = currentScene(editor);
  const layer = { ...newImageLayer(newLayerId(scene), freeLayerName(scene, stemOf(image.path))), image };
  const offset = { x: scene.bounds.left, y: scene.bounds.top };
  editScene(editor, 'Add image layer', (each) => {
    const { layers } = addLayer(each, { ...layer, offset });
    return { ...each, layers: [...layers.slice(-1), ...each.layers] };
  });
  chooseLayer(editor, layer.id);
}

async function changePicture(editor: Editor): Promise<void> {
  const id = currentLayer(editor)?.layer.id;
  const image = await choosePicture(editor);
  if (id === undefined || !image) return;
  editScene(editor, 'Change picture', (scene) =>
    changeLayer(scene, id, (layer) => (layer.kind === 'image' ? { ...layer, image } : layer)),
  );
}

/** A command on the selected layer. If it adds a layer, the new layer is selected. */
function onLayer(
  label: string,
  change: (scene: Scene, layerId: number, newId: number) => Scene,
  applies: (placed: PlacedLayer, scene: Scene) => boolean = () => true,
) {
  return {
    label,
    enabled(editor: EditorStores) {
      const placed = currentLayer(editor);
      return placed !== undefined && applies(placed, currentScene(editor));
    },
    run(editor: EditorStores) {
      const id = currentLayer(editor)?.layer.id;
      if (id === undefined) return;
      const addedId = newLayerId(currentScene(editor));
      chooseLayer(editor, id);
      editScene(editor, label, (scene) => change(scene, id, addedId));
      if (findLayer(currentScene(editor), addedId)) chooseLayer(editor, addedId);
    },
  };
}

const hasLayer = (editor: EditorStores) => currentLayer(editor) !== undefined;

function renameLayer(editor: EditorStores): void {
  const id = currentLayer(editor)?.layer.id;
  if (id !== undefined) chooseLayer(editor, id);
  focusName(editor);
}

/** A command with a tick that flips a field of the selected layer. The tick shows while the field is `ticked`. */
function flipping(field: 'visible' | 'locked', ticked: boolean, label: string, opposite: string) {
  return {
    label,
    keywords: opposite,
    enabled: hasLayer,
    checked: (editor: EditorStores) => currentLayer(editor)?.layer[field] === ticked,
    run(editor: EditorStores) {
      const layer = currentLayer(editor)?.layer;
      if (!layer) return;
      setLayerFields(editor, layer[field] === ticked ? opposite : label, layer.id, { [field]: !layer[field] });
    },
  };
}

export const layerCommands = [
  ...menuSection('Layer', 10, [
    { id: 'layer.addTiles', label: 'New tile layer', icon: Grid2x2Plus, run: adding(newTileLayer, 'Tiles') },
    { id: 'layer.addObjects', label: 'New object layer', icon: Shapes, run: adding(newObjectLayer, 'Objects') },
    {
      id: 'layer.addImage',
      label: 'New image layer…',
      icon: ImagePlus,
      enabled: (editor) => !openPrefab(editor),
      run: addImageLayer,
    },
    { id: 'layer.addGroup', label: 'New group', icon: FolderPlus, run: adding(newGroupLayer, 'Group') },
  ]),
  ...menuSection('Layer', 20, [
    {
      id: 'layer.raise',
      icon: ArrowUp,
      keys: ['Ctrl+Shift+ArrowUp'],
      ...onLayer(
        'Raise layer',
        (scene, id) => stepLayer(scene, id, 1),
        ({ layer }, { layers }) => layer !== layers.at(-1),
      ),
    },
    {
      id: 'layer.lower',
      icon: ArrowDown,
      keys: ['Ctrl+Shift+ArrowDown'],
      ...onLayer(
        'Lower layer',
        (scene, id) => stepLayer(scene, id, -1),
        ({ layer }, { layers }) => layer !== layers[0],
      ),
    },
  ]),
  ...menuSection('Layer', 25, [
    { id: 'layer.rename', label: 'Rename layer', icon: Pencil, enabled: hasLayer, run: renameLayer },
    { id: 'layer.hide', icon: EyeOff, ...flipping('visible', false, 'Hide layer', 'Show layer') },
    { id: 'layer.lock', icon: Lock, ...flipping('locked', true, 'Lock layer', 'Unlock layer') },
  ]),
  ...menuSection('Layer', 30, [
    { id: 'layer.duplicate', icon: Copy, keys: ['Ctrl+Shift+D'], ...onLayer('Duplicate layer', duplicateLayer) },
    { id: 'layer.group', icon: Group, ...onLayer('Group layer', groupLayer) },
    { id: 'layer.ungroup', icon: Ungroup, ...onLayer('Ungroup', ungroupLayer, ({ layer }) => takesLayers(layer)) },
    {
      id: 'layer.changePicture',
      label: 'Change picture…',
      enabled: (editor) => currentLayer(editor)?.layer.kind === 'image',
      run: changePicture,
    },
  ]),
  ...menuSection('Layer', 90, [{ id: 'layer.delete', icon: Trash2, ...onLayer('Delete layer', removeLayer) }]),
];
