import { describe, expect, it } from 'vitest';
import { fullProject } from '../../formats/native/testing/full-project.ts';
import { writeProject } from '../../formats/native/write.ts';
import { cellAt } from '../cells.ts';
import { AREA, newGroupLayer, newObjectLayer, newScene, newTileLayer, newTileset } from '../defaults.ts';
import { moveLayer, removeLayer } from '../edits/layer-tree.ts';
import { replaceElement } from '../edits/navigation-types.ts';
import { removeTileset, setTileFields } from '../edits/tilesets.ts';
import { findObject } from '../find-object.ts';
import { flattenLayers } from '../layers.ts';
import { NO_NPC_RULES } from '../npcs/behaviours.ts';
import { FLIP_X, makeTile } from '../tile.ts';
import { mergeProjects, mergeScenes } from './merge.ts';
import { add, box, edit, GRASS, inTown, layerOf, paint, set, town, WALL } from './testing/town.ts';

/** Merges two edits of the town, and checks that the result can be saved. */
function merge(ourEdit, theirEdit, options = {}, base = town()) {
  const result = mergeProjects(base, ourEdit(base), theirEdit(base), options);
  writeProject(result.project);
  const conflicts = result.changes.filter(({ kind }) => kind === 'conflict');
  return {
    ...result,
    scene: result.project.scenes[0],
    conflicts,
    messages: result.changes.map((each) => each.message),
  };
}

const objectIn = (scene, id) => findObject(scene, id)?.object;
const idsOn = (scene, layerId) => layerOf(scene, layerId).objects.map(({ id }) => id);
const outline = (scene) =>
  flattenLayers(scene.layers).map(({ layer, groups }) => `${'>'.repeat(groups.length)}${layer.id}`);
const both = (first, second) => (project) => second(first(project));
const fields = (changed) => (project) => ({ ...project, ...changed });
const append = (key, element) => (project) => ({ ...project, [key]: [...project[key], element] });
const without = (id) => edit(2, (layer) => ({ objects: layer.objects.filter((each) => each.id !== id) }));
const block = (left, top, size) =>
  Array.from({ length: size * size }, (_, at) => [left + (at % size), top + Math.floor(at / size)]);

describe('an unchanged side', () => {
  it('gives the other side itself, even where the two share no memory', () => {
    const changed = { ...fullProject(), name: 'Other' };
    expect(mergeProjects(fullProject(), changed, fullProject())).toEqual({ project: changed, changes: [], newIds: [] });
    expect(mergeProjects(fullProject(), changed, fullProject()).project).toBe(changed);
    const taken = mergeProjects(fullProject(), fullProject(), changed);
    expect(taken.project).toBe(changed);
    expect(taken.changes).toEqual([{ kind: 'changed', message: 'Changed the project: name.', place: {} }]);
  });

  it('shares with ours all that theirs left alone', () => {
    const ours = set(1, { x: 5 })(town());
    const { project } = mergeProjects(town(), ours, paint([[1, 1]], WALL)(town()));
    expect(project.scenes[1]).toBe(ours.scenes[1]);
    expect(project.tilesets).toBe(ours.tilesets);
    expect(layerOf(project.scenes[0], 2)).toBe(layerOf(ours.scenes[0], 2));
  });
});

describe('fields', () => {
  it('takes a different field from each side', () => {
    const { scene, changes } = merge(set(1, { role: { kind: 'door', open: true, key: '' } }), set(1, { x: 40, y: 8 }));
    expect(objectIn(scene, 1)).toMatchObject({ x: 40, y: 8, role: { open: true } });
    const place = { scene: 1, object: 1, point: { x: 16, y: 0 } };
    expect(changes).toMatchObject([{ message: 'Changed the door "Gate" in "Town": position.', place }]);
  });

  it('asks about art and navigation apart, and never mixes two positions', () => {
    const door = (key) => ({ kind: 'door', open: false, key });
    const prefer = ({ aspect }) => (aspect === 'art' ? 'theirs' : 'ours');
    const options = { prefer, sideNames: { ours: 'your version', theirs: 'the source' } };
    const { scene, messages } = merge(
      set(1, { x: 1, y: 2, role: door('a') }),
      set(1, { x: 3, role: door('b') }),
      options,
    );
    expect(objectIn(scene, 1)).toMatchObject({ x: 3, y: 0, role: { key: 'a' } });
    expect(messages).toEqual([
      'Both sides changed the position of the door "Gate" in "Town". Kept the source: (3, 0) and not (1, 2).',
      'Both sides changed the key of the role of the door "Gate" in "Town". Kept your version: "a" and not "b".',
    ]);
  });

  it('does not mix the fields of two roles', () => {
    const { scene, conflicts } = merge(
      set(1, { role: { kind: 'collider' } }),
      set(1, { role: { kind: 'door', open: true, key: '' } }),
    );
    expect(objectIn(scene, 1).role).toEqual({ kind: 'collider' });
    expect(conflicts).toHaveLength(1);
  });

  it('merges properties by name, whatever they are called', () => {
    const given = (name, value) => set(1, { properties: [{ name, type: 'int', value }] });
    expect(objectIn(merge(given('constructor', 1), given('__proto__', 2)).scene, 1).properties).toHaveLength(2);
    expect(merge(given('hp', 1), given('hp', 2)).messages).toEqual([
      'Both sides changed the value of the property "hp" of the door "Gate" in "Town". Kept our version: 1 and not 2.',
    ]);
  });

  it('merges what each side first says about one tile, and about the NPCs', () => {
    const tile = (given) => (project) => ({ ...project, tilesets: [setTileFields(project.tilesets[0], [7], given)] });
    const rules = (given) => fields({ npcs: { ...NO_NPC_RULES, ...given } });
    const { project, conflicts } = merge(
      both(tile({ solid: true }), rules({ startHour: 9 })),
      both(tile({ className: 'Rock' }), rules({ daySeconds: 60 })),
    );
    expect(project.tilesets[0].tiles[7]).toMatchObject({ solid: true, className: 'Rock' });
    expect(project.npcs).toMatchObject({ startHour: 9, daySeconds: 60 });
    expect(conflicts).toEqual([]);
  });

  it('merges fields that it has never heard of', () => {
    const base = { ...town(), quests: [{ id: 1, name: 'Rats', reward: 1, steps: ['a'] }] };
    const ours = { ...base, quests: [{ ...base.quests[0], reward: 2, steps: ['a', 'b'] }] };
    const theirs = {
      ...base,
      quests: [
        { ...base.quests[0], steps: ['z', 'a'] },
        { id: 2, name: 'Bats' },
      ],
    };
    const { project, changes } = mergeProjects(base, ours, theirs);
    expect(project.quests).toEqual([
      { id: 1, name: 'Rats', reward: 2, steps: ['z', 'a', 'b'] },
      { id: 2, name: 'Bats' },
    ]);
    expect(changes.map(({ message }) => message)).toEqual([
      'Changed the quest "Rats": steps.',
      'Added the quest "Bats".',
    ]);
  });

  it("takes a scene's source whole, and reports nothing of it", () => {
    const [base] = town().scenes;
    const from = (source) => ({ ...base, source });
    const [old, our, their] = [from({ a: 1, b: 1 }), from({ a: 2, b: 1 }), from({ a: 1, b: 2 })];
    expect(mergeScenes(old, our, their)).toEqual({ scene: our, changes: [], newIds: [] });
    expect(mergeScenes(old, { ...old, name: 'New' }, their).scene.source).toBe(their.source);
  });

  it("keeps each side's newer bases in the record of the sources, and reports nothing of it", () => {
    const recorded = (...contents) => {
      const scenes = contents.map((content, id) => ({ id, name: 'Map', path: `${id}.tmx`, content }));
      const files = Object.fromEntries(scenes.map(({ path, content }) => [path, content]));
      const record = { rules: '', files, images: [], scenes, tilesets: [] };
      return { ...town(), source: { paths: ['maps'], rules: [], record } };
    };
    const merged = mergeProjects(recorded(...'aaa'), recorded(...'oao'), recorded(...'attt'));
    expect(merged).toEqual({ project: recorded(...'otot'), changes: [], newIds: [] });
  });
});

describe('cells', () => {
  it('gives a line to each patch, across chunks', () => {
    const { scene, changes } = merge(paint([[0, 0]], WALL), paint([...block(20, 20, 30), [90, 3]], WALL));
    const { cells } = layerOf(scene, 1);
    expect([cellAt(cells, 0, 0), cellAt(cells, 49, 49), cellAt(cells, 1, 1)]).toEqual([WALL, WALL, GRASS]);
    expect(changes).toMatchObject([
      { message: 'Changed 1 cell of the layer "Ground" in "Town", at column 90, row 3.' },
      {
        message: 'Changed 900 cells of the layer "Ground" in "Town", from column 20, row 20.',
        place: { scene: 1, layer: 1, point: { x: 328, y: 328 }, box: { left: 328, top: 328, right: 792, bottom: 792 } },
      },
    ]);
  });

  it.each([
    ['ours', WALL],
    ['theirs', 0],
  ])('gives only the contested cells to the winner, %s', (winner, expected) => {
    const { scene, conflicts } = merge(paint(block(0, 0, 2), WALL), paint(block(1, 1, 2), 0), { prefer: () => winner });
    expect([0, 1, 2].map((at) => cellAt(layerOf(scene, 1).cells, at, at))).toEqual([WALL, expected, 0]);
    expect(conflicts).toMatchObject([{ winner, place: { point: { x: 24, y: 24 } } }]);
  });
});

describe('deleting', () => {
  it('keeps what the other side changed, whichever side that is', () => {
    for (const edits of [
      [without(1), set(1, { x: 99 })],
      [set(1, { x: 99 }), without(1)],
    ]) {
      const { scene, conflicts } = merge(...edits);
      expect(objectIn(scene, 1).x).toBe(99);
      expect(conflicts).toMatchObject([{ place: { object: 1 }, message: expect.stringContaining('so it was kept') }]);
    }
  });

  it('reports a deleted layer once, and keeps one that the other side added to', () => {
    const deleted = inTown((scene) => removeLayer(scene, 2));
    expect(merge(fields({ name: 'New' }), deleted).messages).toEqual(['Removed the layer "Things" in "Town".']);
    const { scene, conflicts } = merge(add(2, box(9)), deleted);
    expect(idsOn(scene, 2)).toEqual([1, 2, 3, 9]);
    expect(conflicts).toMatchObject([{ place: { layer: 2 } }]);
  });

  it('keeps a tileset that the other side has begun to use', () => {
    const base = append('tilesets', newTileset(2, 'Rocks', 16))(town());
    const { project, messages } = merge(paint([[1, 1]], makeTile(2, 0)), (each) => removeTileset(each, 2), {}, base);
    expect(project.tilesets).toHaveLength(2);
    expect(messages).toEqual([
      'The tileset "Rocks" was deleted in their version but used in our version, so it was kept.',
    ]);
  });

  it('keeps a scene when each side deleted another', () => {
    const only = (index) => (project) => ({ ...project, scenes: [project.scenes[index]] });
    expect(merge(only(0), only(1)).project.scenes).toHaveLength(1);
  });

  it("passes the other side's new uses of a type to its replacement", () => {
    const replace = (id, by) => (project) => replaceElement(project, 'areaType', id, by);
    const road = add(2, { ...box(9), role: { kind: 'area', area: AREA.road } });
    const chain = merge(both(road, replace(AREA.bank, AREA.shore)), replace(AREA.road, AREA.bank));
    expect(objectIn(chain.scene, 9).role.area).toBe(AREA.shore);
    const circle = merge(both(road, replace(AREA.bank, AREA.road)), replace(AREA.road, AREA.bank));
    expect(circle.project.areaTypes.map(({ id }) => id)).toContain(objectIn(circle.scene, 9).role.area);
    expect(circle.conflicts).toHaveLength(1);
  });
});

describe('order and moves', () => {
  it('follows the side that reordered, and keeps what the other added beside its neighbour', () => {
    const reversed = edit(2, ({ objects }) => ({ objects: objects.toReversed() }));
    const inserted = edit(2, ({ objects }) => ({ objects: objects.toSpliced(1, 0, box(9)) }));
    const { scene, conflicts } = merge(inserted, reversed);
    expect(idsOn(scene, 2)).toEqual([3, 9, 2, 1]);
    expect(conflicts).toEqual([]);
  });

  it('changes an object on the layer that the other side moved it to', () => {
    const moved = (project) => both(without(1), add(4, objectIn(project.scenes[0], 1)))(project);
    const { scene, conflicts } = merge(set(1, { name: 'Door' }), moved);
    expect(layerOf(scene, 4).objects).toMatchObject([{ id: 1, name: 'Door' }]);
    expect([idsOn(scene, 2), conflicts]).toEqual([[2, 3], []]);
  });

  it('does not put two groups inside each other', () => {
    const base = inTown((scene) => ({ ...scene, layers: [...scene.layers, newGroupLayer(5, 'Roof')] }))(town());
    const into = (id, group) => inTown((scene) => moveLayer(scene, id, group, 'inside'));
    const { scene, conflicts } = merge(into(3, 5), into(5, 3), {}, base);
    expect(outline(scene)).toEqual(['1', '2', '5', '>3', '>>4']);
    expect(conflicts).toMatchObject([{ place: { layer: 5 } }]);
  });

  it('merges a list without ids by content, and sees when both sides changed one element', () => {
    const road = (to, requires = '') => ({ to, oneWay: false, requires });
    const roads = (...edges) => set(2, { role: { kind: 'waypoint', activities: [], edges } });
    const base = roads(road(1))(town());
    const added = merge(roads(road(1), road(2)), roads(road(1, 'key'), road(3)), {}, base);
    expect(objectIn(added.scene, 2).role.edges).toEqual([road(1, 'key'), road(2), road(3)]);
    const contested = merge(roads(road(1, 'a')), roads(road(1, 'b')), {}, base);
    expect([objectIn(contested.scene, 2).role.edges, contested.conflicts.length]).toEqual([[road(1, 'a')], 1]);
  });
});

describe('what both sides added', () => {
  const teleport = (id, scene, target) => ({ ...box(id), role: { kind: 'teleport', scene, target } });

  it('keeps two objects of one id, and their references follow, from other scenes too', () => {
    const cellar = {
      ...newScene(2, 'Cellar', 4, 4),
      layers: [{ ...newObjectLayer(1, 'Up'), objects: [teleport(1, 1, 9)] }],
    };
    const theirs = both(add(2, box(9, 'Theirs')), (project) => ({
      ...project,
      scenes: project.scenes.with(1, cellar),
    }));
    const { project, scene, newIds } = merge(add(2, box(9, 'Ours')), theirs);
    const [{ newId }] = newIds;
    expect(newIds).toEqual([{ kind: 'object', scene: 1, oldId: 9, newId }]);
    expect([objectIn(scene, 9).name, objectIn(scene, newId).name]).toEqual(['Ours', 'Theirs']);
    expect(objectIn(project.scenes[1], 1).role.target).toBe(newId);
    expect(merge(add(2, box(9, 'Ours')), theirs).project).toEqual(project);
  });

  it('keeps two tilesets of one id, and their tiles follow', () => {
    const drawn = (name, cell) =>
      both(append('tilesets', newTileset(2, name, 16)), paint([cell], makeTile(2, 5, FLIP_X)));
    const { project, scene } = merge(drawn('Rocks', [0, 0]), drawn('Trees', [1, 0]));
    const tileOf = (name) => makeTile(project.tilesets.find((each) => each.name === name).id, 5, FLIP_X);
    expect([0, 1].map((column) => cellAt(layerOf(scene, 1).cells, column, 0))).toEqual([
      tileOf('Rocks'),
      tileOf('Trees'),
    ]);
  });

  it('keeps two area types and two scenes of one id, and what uses them follows', () => {
    const side = (name) => (project) => {
      const areaTypes = [...project.areaTypes, { id: 9, name, color: '#000000', cost: 1 }];
      const scenes = [...project.scenes, { ...newScene(3, name, 4, 4), defaultArea: 9 }];
      return add(2, teleport(name.length + 10, 3, ''))({ ...project, areaTypes, scenes });
    };
    const { project, scene } = merge(side('Mud'), side('Lava'));
    const lava = project.scenes.find(({ name }) => name === 'Lava');
    expect(project.areaTypes.find(({ id }) => id === lava.defaultArea).name).toBe('Lava');
    expect([objectIn(scene, 13).role.scene, objectIn(scene, 14).role.scene]).toEqual([3, lava.id]);
  });

  it('numbers the second of two scenes with one name', () => {
    const { project, conflicts } = merge(
      append('scenes', newScene(7, 'Cave', 4, 4)),
      append('scenes', newScene(8, 'cave', 4, 4)),
    );
    expect(project.scenes.map(({ name }) => name)).toEqual(['Town', 'Cellar', 'Cave', 'cave 2']);
    expect(conflicts).toMatchObject([{ place: { scene: 8 } }]);
  });

  it('drops nothing when there is no base, and keeps equal elements once', () => {
    const ours = both(add(2, box(9)), set(1, { x: 1 }))(town());
    const theirs = both(paint([[0, 0]], WALL), without(3))(town());
    const { project, newIds, changes } = mergeProjects(null, ours, theirs);
    expect(changes.map(({ kind }) => kind)).toEqual(['conflict', 'conflict']);
    const [layer, object] = newIds.map(({ newId }) => newId);
    expect(newIds).toMatchObject([
      { kind: 'layer', oldId: 1 },
      { kind: 'object', oldId: 1 },
    ]);
    expect(idsOn(project.scenes[0], 2)).toEqual([1, object, 2, 3, 9]);
    expect([1, layer].map((id) => cellAt(layerOf(project.scenes[0], id).cells, 0, 0))).toEqual([GRASS, WALL]);
    expect(mergeProjects(null, fullProject(), fullProject()).project).toEqual(fullProject());
  });

  it('takes a renamed layer for the same one when there is no base, by its objects', () => {
    const { project, changes } = mergeProjects(null, edit(2, () => ({ name: 'Doors' }))(town()), town());
    expect([outline(project.scenes[0]), changes.length]).toEqual([['1', '2', '3', '>4'], 1]);
  });

  it('sees when a side has given the id of a deleted layer to one of another kind', () => {
    const reused = inTown((scene) => ({ ...scene, layers: scene.layers.with(0, newGroupLayer(1, 'Roof')) }));
    const names = ({ scene }) => scene.layers.map(({ name }) => name).sort();
    expect(names(merge(reused, set(1, { x: 5 })))).toEqual(['Roof', 'Things', 'Upstairs']);
    expect(names(merge(reused, paint([[0, 0]], WALL)))).toEqual(['Ground', 'Roof', 'Things', 'Upstairs']);
  });

  it('refuses a scene past the limit of layers, and names the limit', () => {
    const many = (first) =>
      inTown((scene) => ({
        ...scene,
        layers: [...scene.layers, ...Array.from({ length: 200 }, (_, at) => newTileLayer(first + at, 'More'))],
      }));
    expect(() => merge(many(100), many(400))).toThrow('404 is past the limit of 256 layers');
  });
});
