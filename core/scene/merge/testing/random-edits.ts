// Random edits of the kinds that the editor makes. Both sides draw new ids from one small range, so that they clash.
import { withCells } from '../../cells.ts';
import * as make from '../../defaults.ts';
import { moveLayer, removeLayer, ungroupLayer } from '../../edits/layer-tree.ts';
import { changeLayer } from '../../edits/layers.ts';
import { freeName } from '../../edits/names.ts';
import { changeObjects, removeObjects } from '../../edits/objects.ts';
import { setTileFields } from '../../edits/tilesets.ts';
import { flattenLayers, layersOfKind, placedObjects } from '../../layers.ts';
import { makeTile } from '../../tile.ts';
import { box } from './town.ts';

export function randomEditor(random: () => number, firstId: number) {
  const below = (count) => Math.floor(random() * count);
  const pick = (choices) => choices[below(choices.length)];
  const word = () => pick(['Oak', 'Elm', 'Ash']);
  const idFor = (elements) => {
    let id = firstId;
    while (elements.some((each) => each.id === id)) id++;
    return id;
  };
  const layersIn = (scene) => flattenLayers(scene.layers).map(({ layer }) => layer);
  const objectsIn = (scene) => placedObjects(scene.layers).map(({ object }) => object);
  const changeOne = (list, change) => {
    const chosen = pick(list);
    return list.map((each) => (each === chosen ? { ...each, ...change(each) } : each));
  };
  const withProperty = ({ properties }) => {
    const name = word();
    const others = properties.filter((each) => each.name !== name);
    return { properties: below(4) ? [...others, { name, type: 'int', value: below(3) }] : others };
  };
  const stroke = (grid, value) => {
    const left = pick([-1, -1, 30]);
    const dab = () => ({ column: left + below(4), row: below(3), value });
    return withCells(grid, Array.from({ length: 1 + below(8) }, dab));
  };

  const onLayer = (kind, change) => (scene, project) => {
    const layer = pick(layersIn(scene).filter((each) => !kind || each.kind === kind));
    return layer ? changeLayer(scene, layer.id, () => ({ ...layer, ...change(layer, scene, project) })) : scene;
  };
  const onObject = (change) => (scene) =>
    changeObjects(scene, [pick(objectsIn(scene))?.id], (object) => ({ ...object, ...change(object) }));
  const addObject = (object) =>
    onLayer('objects', ({ objects }) => ({ objects: objects.toSpliced(below(objects.length + 1), 0, object) }));

  const sceneEdits = [
    onLayer('tiles', ({ cells }, _, { tilesets }) => ({ cells: stroke(cells, makeTile(pick(tilesets).id, below(3))) })),
    onLayer('tiles', ({ cells }) => ({ cells: stroke(cells, 0) })),
    onLayer('tiles', ({ solid }) => ({ solid: !solid })),
    onLayer(null, () => pick([{ name: word() }, { opacity: below(4) / 4 }])),
    onLayer(null, withProperty),
    onObject(() => pick([{ x: below(3) }, { y: 1 + below(3) }, { name: word() }, { visible: false }])),
    onObject(() => ({ role: pick([{ kind: 'none' }, { kind: 'door', open: !below(2), key: word() }]) })),
    onObject(withProperty),
    (scene) => addObject(box(idFor(objectsIn(scene)), word()))(scene),
    (scene) => removeObjects(scene, [pick(objectsIn(scene))?.id]),
    (scene) => {
      const object = pick(objectsIn(scene));
      return object && layersOfKind(scene.layers, 'objects').length
        ? addObject(object)(removeObjects(scene, [object.id]))
        : scene;
    },
    (scene) => {
      const layer = pick([make.newTileLayer, make.newObjectLayer, make.newGroupLayer])(idFor(layersIn(scene)), word());
      return { ...scene, layers: [...scene.layers, layer] };
    },
    (scene) => removeLayer(scene, pick(layersIn(scene))?.id),
    (scene) => ungroupLayer(scene, pick(layersIn(scene))?.id),
    (scene) => moveLayer(scene, pick(layersIn(scene))?.id, pick(layersIn(scene))?.id, pick(['above', 'below'])),
    (scene) =>
      moveLayer(scene, pick(layersIn(scene))?.id, pick(layersOfKind(scene.layers, 'group'))?.layer.id, 'inside'),
    (scene) => {
      const [inner, outer] = below(2) ? [3, 5] : [5, 3];
      return moveLayer(scene, inner, outer, 'inside');
    },
    (scene, { areaTypes }) => ({ ...scene, paintedAreas: stroke(scene.paintedAreas, pick(areaTypes.slice(-2)).id) }),
  ];
  const added = (list, create) => [...list, create(idFor(list), freeName(list, word()))];
  const projectEdits = [
    ({ scenes }) => ({ scenes: added(scenes, (id, name) => make.newScene(id, name, 4, 4)) }),
    ({ scenes }) => ({ scenes: scenes.length > 1 ? scenes.toSpliced(below(scenes.length), 1) : scenes }),
    ({ scenes }) => ({ scenes: changeOne(scenes, () => ({ name: freeName(scenes, word()) })) }),
    ({ tilesets, scenes }) => {
      const draw = onLayer('tiles', ({ cells }) => ({ cells: stroke(cells, makeTile(idFor(tilesets), 0)) }));
      const more = added(tilesets, (id, name) => make.newTileset(id, name, 16));
      return { tilesets: more, scenes: scenes.with(0, draw(scenes[0])) };
    },
    ({ tilesets }) => ({
      tilesets: changeOne(tilesets, (each) =>
        setTileFields(each, [below(2)], pick([{ solid: true }, { className: word() }])),
      ),
    }),
    ({ areaTypes }) => ({ areaTypes: added(areaTypes, (id, name) => ({ id, name, color: '#000000', cost: 1 })) }),
    ({ areaTypes }) => ({ areaTypes: changeOne(areaTypes, () => ({ cost: 3 + below(2) })) }),
    withProperty,
  ];

  /** Each seed has a few edits that both sides make often, so that the rare ones meet too. */
  const favourites = { scene: [pick(sceneEdits), pick(sceneEdits)], project: pick(projectEdits) };
  const edit = (project) => {
    if (!below(4)) return { ...project, ...(below(2) ? favourites.project : pick(projectEdits))(project) };
    const index = below(5) ? 0 : below(project.scenes.length);
    const change = pick(below(2) ? favourites.scene : sceneEdits);
    return { ...project, scenes: project.scenes.with(index, change(project.scenes[index], project)) };
  };
  return (project, most) => Array.from({ length: 1 + below(most) }).reduce(edit, project);
}
