import { describe, expect, test } from 'vitest';
import { mergeFile } from '../../formats/native/merging/merge-file.ts';
import { readProject } from '../../formats/native/read.ts';
import { writeProject } from '../../formats/native/write.ts';
import { memoryFiles } from '../../formats/testing/memory-files.ts';
import { decodeText, encodeText } from '../../formats/text.ts';
import { seededRandom } from '../../random.ts';
import { retile } from '../auto-tiles/retile.ts';
import { island, picture, rule, SOURCE, VALUES, WALL } from '../auto-tiles/testing/island.ts';
import { cellAt } from '../cells.ts';
import { newScene } from '../defaults.ts';
import { removeLayer } from '../edits/layer-tree.ts';
import { changeLayer } from '../edits/layers.ts';
import { replaceElement } from '../edits/navigation-types.ts';
import { addObjects, removeObjects, restackObjects } from '../edits/objects.ts';
import { withTilesetsRenumbered } from '../edits/renumber.ts';
import { changeScene } from '../edits/scenes.ts';
import { paintTiles } from '../edits/tiles.ts';
import { removeTileset, tilesetUses } from '../edits/tilesets.ts';
import { newRole } from '../kinds/kinds.ts';
import { placedObjects } from '../layers.ts';
import { mergeProjects } from '../merge/merge.ts';
import { pointOnLayer } from '../object-types/points.ts';
import { FIELD, treasury } from '../object-types/testing/treasury.ts';
import { pastePiece, putBack } from '../pieces/put.ts';
import { addStamp, addVariation, changeStamp } from '../pieces/saved.ts';
import { NO_PORTION, takePiece } from '../pieces/take.ts';
import { makeTile } from '../tile.ts';
import { detachInstances, makePrefab, removePortion, removePrefab, renamePrefab } from './edits.ts';
import { followPrefabs } from './follow.ts';
import { instancesIn } from './instances.ts';
import { addToPrefab, applyOverrides, overridesOf, resetOverrides } from './overrides.ts';
import {
  at,
  CELLAR,
  change,
  DOOR,
  GROUND,
  HOUSE,
  HOUSE_PORTION,
  member,
  paint,
  placed,
  point,
  ROOFS,
  rowsOf,
  THINGS,
  village,
  WELL,
  withHouses,
} from './testing/village.ts';

const ground = (project, index = 0) => rowsOf(project.scenes[index], 'Ground');
const instance = (project, index) => instancesIn(project.scenes[0])[index];
const overrides = (project, index) => overridesOf(project.scenes[0], instance(project, index));
const portionOf = (project, index) => ({ ...NO_PORTION, instances: [instance(project, index).instance.id] });
const inVillage = (project, edit) => changeScene(project, 1, edit);
const inPrefab = (project, edit) => followPrefabs(changeScene(project, HOUSE, edit));
const tagged = (...tags) => ({ role: newRole('item', { tags }) });
const reopen = (files) =>
  readProject(memoryFiles(Object.fromEntries(files.map(({ path, bytes }) => [path, decodeText(bytes)]))), '');

function moved(project, index, placement) {
  const { piece, rest } = takePiece(project.scenes[0], portionOf(project, index));
  return inVillage(project, () => putBack(rest, piece, placement).scene);
}

test('making a prefab changes nothing on the map, and its first instance has no override', () => {
  const [before, after] = [village(), withHouses()];
  expect(after.scenes[0].layers).toEqual(before.scenes[0].layers);
  expect(after.scenes[0].paintedAreas).toEqual(before.scenes[0].paintedAreas);
  expect(overrides(after, 0)).toEqual([]);
});

test('an instance brings its layers to a scene that lacks them, in their order', () => {
  const field = placed(withHouses(), 2, at(1, 0)).scenes[1];
  expect(field.layers.map(({ name }) => name)).toEqual(['Ground', 'Roofs', 'Things']);
  expect([rowsOf(field, 'Ground'), cellAt(field.paintedAreas, 2, 1)]).toEqual([['.23.', '.45.', '....'], 5]);
  expect(member(field, 0, CELLAR)).toMatchObject({ x: 40, y: 4, name: 'Cellar' });
});

test.each([
  [{}, ['23', '45'], { x: 104, y: 20 }],
  [{ flipX: true, x: 112 }, ['32', '54'], { x: 88, y: 20 }],
  [{ turns: 1, x: 112 }, ['42', '53'], { x: 108, y: 40 }],
])('a house placed with %o has a door that leads to its own cellar', (orientation, rows, cellar) => {
  const project = withHouses(at(5, 1, orientation));
  const [scene] = project.scenes;
  expect(
    ground(project)
      .slice(1, 3)
      .map((row) => row.slice(5, 7)),
  ).toEqual(rows);
  expect(member(scene, 1, CELLAR)).toMatchObject({ ...cellar, name: 'Cellar 2' });
  expect(member(scene, 1, DOOR).role).toMatchObject({ scene: '', target: member(scene, 1, CELLAR).id });
  expect(overrides(project, 1)).toEqual([]);
});

test('a teleport to a point of the house leads into each house, and one to a point outside keeps its place', () => {
  const to = (x) => ({ role: newRole('teleport', { x, y: 20 }) });
  const leads = (x) => {
    const start = change(village(), 1, DOOR, to(x));
    const made = makePrefab(start, start.scenes[0], HOUSE_PORTION, { id: HOUSE, name: 'House' });
    expect(overrides(made, 0)).toEqual([]);
    return member(placed(made, 2, at(2, 0, { flipX: true })).scenes[1], 0, DOOR).role;
  };
  expect(leads(40)).toMatchObject({ scene: '', x: 8, y: 4 });
  expect(leads(100)).toMatchObject({ scene: 1, x: 100, y: 20 });
});

describe('an edit of the prefab', () => {
  test('reaches every scene, but for the cells and fields that an instance overrides', () => {
    let project = paint(placed(withHouses(at(5, 1)), 2, at(0, 0)), 1, GROUND, ['9'], 5, 1);
    project = change(project, 1, member(project.scenes[0], 1, CELLAR).id, tagged('beer'));
    project = change(paint(project, HOUSE, GROUND, ['77'], 0, 0), HOUSE, CELLAR, { ...tagged('ale'), x: 20 });
    expect([ground(project)[1], ground(project, 1)[0]]).toEqual(['17711971', '77..']);
    expect(member(project.scenes[0], 0, CELLAR)).toMatchObject({ x: 36, role: { tags: ['ale'] } });
    expect(member(project.scenes[0], 1, CELLAR)).toMatchObject({ x: 100, role: { tags: ['beer'] } });
    expect(followPrefabs(project)).toBe(project);
  });

  test('that adds an object gives each instance its own, with references that stay inside', () => {
    const back = point(9, 1, 1, newRole('teleport', { target: DOOR }), 'Ladder');
    const [scene] = inPrefab(withHouses(at(5, 1)), (house) => addObjects(house, THINGS, [back])).scenes;
    for (const index of [0, 1]) expect(member(scene, index, 9).role.target).toBe(member(scene, index, DOOR).id);
    expect([0, 1].map((index) => member(scene, index, 9).name)).toEqual(['Ladder', 'Ladder 2']);
  });

  test('that deletes an object keeps one with an override, and does not bring back a deleted one', () => {
    let project = withHouses(at(3, 1), at(5, 1));
    const [kept, deleted] = [member(project.scenes[0], 1, DOOR).id, member(project.scenes[0], 2, CELLAR).id];
    project = inVillage(change(project, 1, kept, { className: 'Secret' }), (scene) => removeObjects(scene, [deleted]));
    project = change(
      inPrefab(project, (house) => removeObjects(house, [DOOR])),
      HOUSE,
      CELLAR,
      tagged('ale'),
    );
    const names = placedObjects(project.scenes[0].layers).map(({ object }) => object.name);
    expect(names).toEqual(['Cellar', 'Well', 'Door 2', 'Cellar 2']);
  });

  test('that empties a cell shows the ground, and one that grows the prefab leaves it in place', () => {
    const grown = inPrefab(withHouses(), (house) => ({ ...house, bounds: { ...house.bounds, left: -16 } }));
    expect(ground(paint(grown, HOUSE, GROUND, ['8.'], -1, 0))[1]).toBe('81311111');
  });

  test('that restacks objects restacks those of each instance', () => {
    const project = inPrefab(withHouses(at(5, 1)), (house) => restackObjects(house, [DOOR], 'top'));
    const names = placedObjects(project.scenes[0].layers).map(({ object }) => object.name);
    expect(names).toEqual(['Cellar', 'Door', 'Well', 'Cellar 2', 'Door 2']);
  });

  test('passes under an instance that lies on another', () => {
    const project = paint(withHouses(at(2, 1)), HOUSE, GROUND, ['78'], 0, 0);
    expect([ground(project)[1], overrides(project, 0), overrides(project, 1)]).toEqual(['17781111', [], []]);
    expect(ground(moved(project, 1, at(5, 1)))[1]).toBe('17811781');
    expect(ground(moved(project, 0, at(5, 1)))[1]).toBe('11781781');
  });

  test('reaches instances within other prefabs', () => {
    const start = withHouses(at(3, 1));
    const ids = start.scenes[0].instances.map(({ id }) => id);
    const street = makePrefab(start, start.scenes[0], { ...NO_PORTION, instances: ids }, { id: 51, name: 'Street' });
    const project = paint(street, HOUSE, GROUND, ['7'], 0, 0);
    expect([ground(project)[1], project.scenes[0].instances.length, overrides(project, 0)]).toEqual([
      '17373111',
      1,
      [],
    ]);
  });

  test('leaves alone the chunks that it does not change, and a new name changes no scene', () => {
    const start = withHouses(at(5, 1));
    expect(paint(start, HOUSE, GROUND, ['7'], 0, 0).scenes[0].layers[1]).toBe(start.scenes[0].layers[1]);
    expect(followPrefabs(renamePrefab(start, HOUSE, 'Hut')).scenes).toBe(start.scenes);
  });

  test('finds a layer that has been renamed', () => {
    const renamed = inVillage(withHouses(), (scene) =>
      changeLayer(scene, GROUND, (layer) => ({ ...layer, name: 'Floor' })),
    );
    expect(rowsOf(paint(renamed, HOUSE, GROUND, ['7'], 0, 0).scenes[0], 'Floor')[1]).toBe('17311111');
  });
});

describe('overrides', () => {
  function overridden() {
    const project = paint(paint(withHouses(at(5, 1)), 1, GROUND, ['9'], 5, 1), 1, ROOFS, ['.8'], 5, 1);
    const [door, cellar] = [DOOR, CELLAR].map((id) => member(project.scenes[0], 1, id).id);
    return inVillage(change(project, 1, door, { className: 'Red', x: 84 }), (scene) => removeObjects(scene, [cellar]));
  }

  test('are listed, and can be reset one by one or all at once', () => {
    const project = overridden();
    const listed = overrides(project, 1);
    expect(listed.map((each) => each.path?.join() ?? each.cells?.length ?? each.kind)).toEqual([
      1,
      2,
      'className',
      'x',
      'deleted',
    ]);
    const one = inVillage(project, (scene) => resetOverrides(scene, instance(project, 1), [listed[2]]));
    expect(member(one.scenes[0], 1, DOOR)).toMatchObject({ className: '', x: 84 });
    const all = inVillage(project, (scene) => resetOverrides(scene, instance(project, 1)));
    expect([overrides(all, 1), rowsOf(all.scenes[0], 'Roofs')[1]]).toEqual([[], '.6...6..']);
    expect(member(all.scenes[0], 1, DOOR).role.target).toBe(member(all.scenes[0], 1, CELLAR).id);
  });

  test('can be applied to the prefab', () => {
    const start = overridden();
    const project = applyOverrides(start, start.scenes[0], instance(start, 1));
    expect([ground(project)[1], rowsOf(project.scenes[0], 'Roofs')[1]]).toEqual(['19311931', '..8...8.']);
    expect([member(project.scenes[0], 0, DOOR), member(project.scenes[0], 0, CELLAR)]).toMatchObject([
      { className: 'Red', x: 20 },
      undefined,
    ]);
    expect([overrides(project, 0), overrides(project, 1)]).toEqual([[], []]);
  });

  test('go along when the instance is turned, flipped and copied, and no others arise', () => {
    const start = overridden();
    const project = moved(moved(start, 1, at(6, 2, { turns: 1 })), 1, at(4, 4, { flipY: true }));
    expect(ground(project)).toEqual(['11111111', '12311111', '14515311', '11114911']);
    expect(overrides(project, 1)).toEqual(overrides(start, 1));
    const { piece } = takePiece(project.scenes[0], portionOf(project, 1));
    const field = pastePiece(project, project.scenes[1], { piece }, at(0, 0)).project.scenes[1];
    expect(overridesOf(field, instancesIn(field)[0]).slice(0, 2)).toEqual(overrides(start, 1).slice(0, 2));
  });

  test('include a deleted layer, which Reset brings back', () => {
    const project = inVillage(withHouses(), (scene) => removeLayer(scene, ROOFS));
    expect(overrides(project, 0)).toEqual([{ kind: 'layer', layer: ROOFS }]);
    expect(rowsOf(resetOverrides(project.scenes[0], instance(project, 0)), 'Roofs')[1]).toBe('.6......');
  });
});

test('an object can be added to a prefab through an instance', () => {
  const start = withHouses(at(5, 1));
  const project = addToPrefab(start, start.scenes[0], instance(start, 0), [WELL]);
  const wells = placedObjects(project.scenes[0].layers).filter(({ object }) => object.name.startsWith('Well'));
  expect(wells.map(({ object }) => object.x)).toEqual([4, 68]);
});

test('deleting an instance gives the ground back, and a detached one follows no more', () => {
  const project = paint(withHouses(), 1, GROUND, ['88'], 4, 1);
  const two = placed(project, 1, at(5, 1));
  const gone = inVillage(two, (scene) => removePortion(scene, portionOf(two, 1)));
  expect(gone).toEqual(project);
  expect(ground(removePrefab(two, HOUSE, 'delete'))[1]).toBe('11118811');
  const detached = inVillage(two, (scene) => detachInstances(scene, portionOf(two, 1).instances));
  expect(ground(paint(detached, HOUSE, GROUND, ['7'], 0, 0))[1]).toBe('17318231');
  expect(removePrefab(withHouses(), HOUSE, 'detach')).toEqual(village());
});

test('to move the one object of a prefab is to move its instance', () => {
  const start = village();
  const made = makePrefab(start, start.scenes[0], { ...NO_PORTION, objects: [WELL] }, { id: HOUSE, name: 'Well' });
  const project = change(made, 1, WELL, { x: 70 });
  expect([overrides(project, 0), instance(project, 0).box.left]).toEqual([[], 62]);
  expect(member(change(project, HOUSE, WELL, tagged('deep')).scenes[0], 0, WELL)).toMatchObject({
    x: 70,
    ...tagged('deep'),
  });
});

test('typed points flip and turn with an instance, and typed references stay inside it', () => {
  const start = treasury();
  const made = makePrefab(start, start.scenes[0], { ...NO_PORTION, objects: [1, 3] }, { id: HOUSE, name: 'Trove' });
  const [, vault] = placed(made, 2, at(0, 0), at(0, 0, { flipX: true }), at(0, 0, { turns: 1 })).scenes;
  const [plain, flipped, turned] = [0, 1, 2].map((index) => {
    const chest = member(vault, index, 1);
    expect(member(vault, index, 3).values[FIELD.opens]).toEqual({ object: chest.id });
    expect(overridesOf(vault, instancesIn(vault)[index])).toEqual([]);
    return pointOnLayer(chest, chest.values[FIELD.drop][0]);
  });
  expect([flipped, turned]).toEqual([
    { x: -plain.x, y: plain.y },
    { x: -plain.y, y: plain.x },
  ]);
  const richer = change(change(placed(made, 2, at(0, 0)), 1, 1, { values: { [FIELD.gold]: 99 } }), HOUSE, 1, {
    values: { [FIELD.gold]: 1, [FIELD.note]: 'Hi' },
  });
  expect(richer.scenes.map((scene) => member(scene, 0, 1).values)).toEqual([
    { [FIELD.gold]: 99 },
    { [FIELD.gold]: 1, [FIELD.note]: 'Hi' },
  ]);
});

test('a paste follows what has happened to the prefab and the area types since the copy', () => {
  const start = withHouses();
  const { piece } = takePiece(start.scenes[0], portionOf(start, 0));
  const later = replaceElement(paint(start, HOUSE, GROUND, ['7'], 0, 0), 'areaType', 5, 4);
  const { project } = pastePiece(later, later.scenes[1], { piece }, at(0, 0));
  expect([ground(project, 1)[0], cellAt(project.scenes[1].paintedAreas, 1, 1)]).toEqual(['73..', 4]);
});

test('a house of painted values is tiled where it is placed, also in a scene with no rule layer', () => {
  const start = island(['##....'], [rule(1, '. . . / . 1 1 / . . .', 1), rule(2, '1', 2)]);
  const portion = { ...NO_PORTION, boxes: [{ left: 0, top: 0, right: 32, bottom: 16 }], cellLayers: [SOURCE] };
  const made = makePrefab(
    { ...start, scenes: [...start.scenes, newScene(2, 'Bare', 3, 1)] },
    start.scenes[0],
    portion,
    { id: HOUSE, name: 'Wall' },
  );
  const project = retile(placed(placed(made, 1, at(4, 0, { flipX: true })), 2, at(0, 0)), made);
  const field = ({ scenes: [, scene] }) => rowsOf(scene, 'Art');
  expect([picture(project), field(project)]).toEqual([['1112..'], ['12.']]);
  const shorter = inPrefab(project, (wall) => paintTiles(wall, SOURCE, [{ column: 1, row: 0, value: 0 }]));
  expect([picture(shorter), field(shorter)]).toEqual([['2..2..'], ['2..']]);
  expect(cellAt(shorter.scenes[0].layers[0].cells, 3, 0)).toBe(makeTile(VALUES, WALL));
});

test('renumbered and deleted tilesets and area types reach prefabs and what instances cover', () => {
  const renumbered = withTilesetsRenumbered(withHouses(), new Map([[1, 9]]));
  expect([tilesetUses(renumbered)[1], followPrefabs(renumbered) === renumbered]).toEqual([0, true]);
  expect(tilesetUses(removeTileset(withHouses(), 1))[1]).toBe(0);
  const replaced = replaceElement(withHouses(), 'areaType', 5, 4);
  expect([cellAt(replaced.prefabs[0].paintedAreas, 1, 1), overrides(replaced, 0)]).toEqual([4, []]);
});

test.each([1, 2, 3])(
  'instances that are heaped, moved and followed gain no override, and leave no trace (seed %i)',
  (seed) => {
    const random = seededRandom(seed);
    const below = (count) => Math.floor(random() * count);
    const anywhere = () => at(below(8), below(4), { flipX: !below(2), flipY: !below(2), turns: below(4) });
    const without = (project, index) => inVillage(project, (scene) => removePortion(scene, portionOf(project, index)));
    const bare = without(withHouses(), 0);
    let project = placed(bare, 1, anywhere(), anywhere(), anywhere());
    for (let step = 0; step < 40; step++) {
      const index = below(project.scenes[0].instances.length);
      project = [
        () => without(placed(project, 1, anywhere(), anywhere()), index),
        () => moved(project, index, anywhere()),
        () => paint(project, HOUSE, [GROUND, ROOFS][below(2)], ['.789'[below(4)]], below(3), below(2)),
        () => change(project, HOUSE, DOOR, { x: below(300) / 10, rotation: 15 * below(12) }),
        () => inPrefab(project, (house) => ({ ...house, bounds: { ...house.bounds, right: 32 + 16 * below(2) } })),
      ][below(5)]();
      expect(instancesIn(project.scenes[0]).flatMap((_, each) => overrides(project, each))).toEqual([]);
    }
    while (project.scenes[0].instances) project = without(project, below(project.scenes[0].instances.length));
    expect(project.scenes[0]).toEqual(bare.scenes[0]);
  },
);

test('prefabs, instances and stamps are saved', () => {
  const start = withHouses(at(7, 3, { flipX: true, flipY: true, turns: 3 }));
  const { piece } = takePiece(start.scenes[0], HOUSE_PORTION);
  const stamped = addVariation(addStamp(start, { id: 60, name: 'Huts' }, piece), 60, piece);
  const project = changeStamp(stamped, 60, (stamp) => ({
    ...stamp,
    variations: stamp.variations.with(1, { ...stamp.variations[1], weight: 0.5 }),
  }));
  expect(reopen(writeProject(project)).project).toStrictEqual(project);
});

test.each([
  [/"under": "[^"]*"/, '"under": "grass"', /instances\[0\]\.layers\[1\]\.under: expected runs of cells/],
  [/"under": "[^"]*"/, '"under": "1*999999999999"', /more cells than a scene has/],
  [/"right": 32/, '"right": 8000', /"House": 500 is past the limit of 256 tiles along a side of a prefab/],
])('a file with %s made %s is refused with the cause', (from, to, cause) => {
  const files = writeProject(withHouses());
  const damaged = files.with(1, { ...files[1], bytes: encodeText(decodeText(files[1].bytes).replace(from, to)) });
  expect(() => reopen(damaged)).toThrow(cause);
});

/** As git does it: each file by itself, and then the project is opened. */
function mergeFiles(...projects) {
  const [base, ours, theirs] = projects.map((project) => writeProject(project));
  const merged = ours.map(({ path, bytes }, index) => ({
    path,
    ...mergeFile({ base: base[index].bytes, ours: bytes, theirs: theirs[index].bytes }),
  }));
  const { project, warnings } = reopen(merged);
  const told = warnings
    .filter((warning) => !warning.includes('image'))
    .map((message) => ({ kind: 'conflict', message }));
  return { project, changes: [...merged.flatMap(({ changes }) => changes), ...told] };
}

describe.each([
  ['whole projects', mergeProjects],
  ['files', mergeFiles],
])('merging %s', (_, merge) => {
  const base = withHouses();
  const bothWays = (...sides) =>
    [sides, sides.toReversed()].map((order) => {
      const { project, changes } = merge(base, ...order);
      return { project, conflicts: changes.flatMap(({ kind, message }) => (kind === 'conflict' ? message : [])) };
    });

  test('an instance placed on one branch follows a change that another made to the prefab', () => {
    const placing = paint(placed(placed(base, 1, at(5, 1)), 2, at(0, 0)), 1, GROUND, ['9'], 6, 1);
    const editing = change(paint(base, HOUSE, GROUND, ['77'], 0, 0), HOUSE, CELLAR, tagged('ale'));
    for (const { project, conflicts } of bothWays(placing, editing)) {
      expect([ground(project)[1], ground(project, 1)[0], conflicts]).toEqual(['17711791', '77..', []]);
      expect(member(project.scenes[1], 0, CELLAR).role.tags).toEqual(['ale']);
    }
  });

  test('an instance that one branch moves, deletes or detaches leaves nothing of the other’s change behind', () => {
    const painted = paint(paint(base, HOUSE, GROUND, ['7'], 0, 0), HOUSE, ROOFS, ['.8'], 0, 1);
    const editing = inPrefab(painted, (house) =>
      addObjects(removeObjects(house, [DOOR]), THINGS, [point(9, 1, 1, { kind: 'none' }, 'Sign')]),
    );
    const look = ({ scenes: [scene] }) => [
      rowsOf(scene, 'Ground'),
      rowsOf(scene, 'Roofs'),
      placedObjects(scene.layers)
        .map(({ object }) => `${object.name} ${object.x}`)
        .sort(),
    ];
    const move = (project) => moved(project, 0, at(5, 1));
    const remove = (project) => inVillage(project, (scene) => removePortion(scene, portionOf(project, 0)));
    const detached = inVillage(base, (scene) => detachInstances(scene, portionOf(base, 0).instances));
    for (const [side, wanted] of [
      [move(base), move(editing)],
      [remove(base), remove(editing)],
      [detached, detached],
    ]) {
      for (const { project, conflicts } of bothWays(side, editing))
        expect([look(project), conflicts]).toEqual([look(wanted), []]);
    }
  });

  test('two changes to one prefab both reach its instances', () => {
    const sides = [paint(base, HOUSE, GROUND, ['7'], 0, 0), paint(base, HOUSE, GROUND, ['8'], 1, 0)];
    for (const { project, conflicts } of bothWays(...sides))
      expect([ground(project)[1], overrides(project, 0), conflicts]).toEqual(['17811111', [], []]);
  });

  test('a deleted prefab comes back for the other side’s new instance', () => {
    for (const { project, conflicts } of bothWays(removePrefab(base, HOUSE, 'detach'), placed(base, 2, at(0, 0)))) {
      expect(project.prefabs.map(({ name }) => name)).toEqual(['House']);
      expect(conflicts).toEqual([expect.stringContaining('"Field" has an instance of it')]);
    }
  });
});
