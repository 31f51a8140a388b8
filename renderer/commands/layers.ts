import { ArrowDown, ArrowUp, Grid2x2Plus, Shapes, Trash2 } from 'lucide-react';
import { newObjectLayer, newTileLayer } from '../../core/scene/defaults.ts';
import { addLayer, freeLayerName, nextLayerId, removeLayer, shiftLayer } from '../../core/scene/edits/layers.ts';
import type { Layer } from '../../core/scene/layers.ts';
import type { Scene } from '../../core/scene/project.ts';
import { chooseLayer, currentLayer, currentScene, editScene, type Workbench } from '../document/current.ts';
import { menuSection } from './command.ts';

const adding = (create: (id: number, name: string) => Layer, name: string) => (bench: Workbench) => {
  const layer = create(nextLayerId(currentScene(bench)), freeLayerName(currentScene(bench), name));
  editScene(bench, 'Add layer', (scene) => addLayer(scene, layer, currentLayer(bench)?.layer.id));
  chooseLayer(bench, layer.id);
};

/** A command on the chosen layer, enabled when it would change something. */
function onLayer(label: string, change: (scene: Scene, layerId: number) => Scene) {
  return {
    label,
    enabled(bench: Workbench) {
      const id = currentLayer(bench)?.layer.id;
      return id !== undefined && change(currentScene(bench), id) !== currentScene(bench);
    },
    run(bench: Workbench) {
      const id = currentLayer(bench)?.layer.id;
      if (id === undefined) return;
      chooseLayer(bench, id);
      editScene(bench, label, (scene) => change(scene, id));
    },
  };
}

export const layerCommands = [
  ...menuSection('Layer', 10, [
    { id: 'layer.addTiles', label: 'New tile layer', icon: Grid2x2Plus, run: adding(newTileLayer, 'Tiles') },
    { id: 'layer.addObjects', label: 'New object layer', icon: Shapes, run: adding(newObjectLayer, 'Objects') },
  ]),
  ...menuSection('Layer', 20, [
    {
      id: 'layer.raise',
      icon: ArrowUp,
      keys: ['Ctrl+Shift+ArrowUp'],
      ...onLayer('Raise layer', (scene, id) => shiftLayer(scene, id, 1)),
    },
    {
      id: 'layer.lower',
      icon: ArrowDown,
      keys: ['Ctrl+Shift+ArrowDown'],
      ...onLayer('Lower layer', (scene, id) => shiftLayer(scene, id, -1)),
    },
  ]),
  ...menuSection('Layer', 90, [{ id: 'layer.delete', icon: Trash2, ...onLayer('Delete layer', removeLayer) }]),
];
