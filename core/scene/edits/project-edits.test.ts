import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readProject } from '../../formats/native/read.ts';
import { fullProject } from '../../formats/native/testing/full-project.ts';
import { writeProject } from '../../formats/native/write.ts';
import { memoryFiles } from '../../formats/testing/memory-files.ts';
import { cellAt, withCells } from '../cells.ts';
import {
  AREA,
  newGroupLayer,
  newObject,
  newObjectLayer,
  newProject,
  newScene,
  newTileLayer,
  SURFACE,
} from '../defaults.ts';
import { nextSmallId } from '../ids.ts';
import { flattenLayers, placedObjects } from '../layers.ts';
import { NO_NPC_RULES, newOrderType, newState } from '../npcs/behaviours.ts';
import { action, condition } from '../npcs/calls.ts';
import { roleSpeller, rulesWithNames } from '../references/names.ts';
import { duplicateLayer, groupLayer, moveLayer, stepLayer, ungroupLayer } from './layer-tree.ts';
import { newLayerId } from './layers.ts';
import { freeName } from './names.ts';
import { replaceElement } from './navigation-types.ts';
import { renameElement } from './rename.ts';
import { duplicateScene, moveScene, removeScene, resizeScene } from './scene-list.ts';

const point = { x: 8, y: 8, rotation: 0, shape: { kind: 'point' } };
const holding = (id, ...roles) => ({
  ...newObjectLayer(id, 'Things'),
  objects: roles.map((role, index) => newObject(index + 1, point, role)),
});
const projectWith = (...roles) =>
  newProject('Game', [{ ...newScene(1, 'Yard', 4, 4), layers: [holding(1, ...roles)] }, newScene(2, 'Cellar', 4, 4)]);
const rolesIn = (scene) => placedObjects(scene.layers).map(({ object }) => object.role);

const namedRolesIn = (project, index = 0) =>
  placedObjects(project.scenes[index].layers).map(({ object }) =>
    roleSpeller(project)(object, project.scenes[index].id),
  );

/** The reader refuses a project with a reference that leads nowhere, or an id used twice. */
function reopened(project) {
  const files = Object.fromEntries(writeProject(project).map(({ path, bytes }) => [`/game/${path}`, bytes]));
  return readProject(memoryFiles(files), '/game').project;
}

test('a free name counts on from the number that it ends in, in any letter case', () => {
  expect(freeName([{ name: 'cave' }], 'Cave')).toBe('Cave 2');
  expect(freeName([{ name: 'Cave 2' }, { name: 'Cave 3' }], 'Cave 2')).toBe('Cave 4');
});

describe('scenes', () => {
  const teleport = (scene) => ({ kind: 'teleport', scene, target: 'stairs' });
  const project = projectWith(teleport('Cellar'), teleport('Yard'), teleport(''));
  const leads = (changed, index = 0) => namedRolesIn(changed, index).map((role) => role.scene);

  test('teleports follow a renamed scene, and a name in use is refused', () => {
    expect(leads(renameElement(project, 'scene', 2, 'Crypt'))).toEqual(['Crypt', 'Yard', '']);
    expect(() => renameElement(project, 'scene', 2, 'yard')).toThrow('Another scene is called "Yard".');
  });

  test("a copy's teleports within the scene stay within the copy", () => {
    const changed = duplicateScene(project, 1, 7);
    expect(changed.scenes.map(({ name }) => name)).toEqual(['Yard', 'Yard 2', 'Cellar']);
    expect(leads(changed, 1)).toEqual(['Cellar', 'Yard 2', '']);
  });

  test('scenes are reordered, and the last cannot be removed', () => {
    expect(moveScene(project, 1, 1).scenes.map(({ id }) => id)).toEqual([2, 1]);
    expect(() => removeScene(removeScene(project, 1), 2)).toThrow('at least one scene');
  });

  test('resizing moves the edges about the anchor, and what falls outside survives a save', () => {
    const scene = {
      ...newScene(1, 'Yard', 8, 8),
      paintedAreas: withCells({}, [{ column: 0, row: 7, value: AREA.road }]),
    };
    const size = { columns: 4, rows: 12, tileWidth: 16, tileHeight: 16 };
    const resized = resizeScene(scene, size, { x: 1, y: 0.5 });
    expect(resized.bounds).toEqual({ left: 64, top: -32, right: 128, bottom: 160 });
    expect(cellAt(reopened(newProject('Game', [resized])).scenes[0].paintedAreas, 0, 7)).toBe(AREA.road);
    expect(() => resizeScene(scene, { ...size, rows: 4097 })).toThrow('4,096 tiles');
  });
});

describe('layers', () => {
  const house = {
    ...newGroupLayer(2, 'House'),
    offset: { x: 8, y: -4 },
    layers: [newTileLayer(3, 'Walls'), holding(4, { kind: 'trap' })],
  };
  const scene = { ...newScene(1, 'Yard', 4, 4), layers: [newTileLayer(1, 'Ground'), house] };
  const tree = ({ layers }) => layers.map((layer) => (layer.kind === 'group' ? tree(layer) : layer.id));

  test('raising a layer takes it through a group, row by row', () => {
    const steps = [scene];
    for (let step = 0; step < 4; step++) steps.push(stepLayer(steps[step], 1, 1));
    expect(steps.slice(1).map(tree)).toEqual([[[1, 3, 4]], [[3, 1, 4]], [[3, 4, 1]], [[3, 4], 1]]);
    expect(stepLayer(steps[4], 1, 1)).toBe(steps[4]);
  });

  test('a group cannot go into itself, and a move to the same place is no edit', () => {
    expect(moveLayer(scene, 2, 3, 'above')).toBe(scene);
    expect(moveLayer(scene, 4, 2, 'inside')).toBe(scene);
  });

  test("a copied layer's waypoints lead to each other, not to the originals", () => {
    const waypoint = (to) => ({ kind: 'waypoint', edges: [{ to, oneWay: true, requires: '' }], activities: [] });
    const copied = duplicateLayer({ ...scene, layers: [holding(1, waypoint(2), waypoint(1))] }, 1, 7);
    const [first, second] = copied.layers[1].objects;
    expect(rolesIn(copied).map(({ edges }) => edges[0].to)).toEqual([2, 1, second.id, first.id]);
    expect(new Set([1, 2, first.id, second.id]).size).toBe(4);
  });

  test('the deepest group that can be made can be saved', () => {
    let deep = scene;
    expect(() => {
      for (let depth = 0; depth < 64; depth++) deep = groupLayer(deep, 4, newLayerId(deep));
    }).toThrow('at most 20 deep');
    expect(tree(reopened(newProject('Game', [deep])).scenes[0])).toEqual(tree(deep));
  });

  test('no rearranging moves a layer on the map or uses an id twice', () => {
    const id = fc.integer({ min: 1, max: 7 });
    const withSmallId = (add) => (each, layerId) =>
      add(each, layerId, nextSmallId(flattenLayers(each.layers).map(({ layer }) => layer)));
    const edit = fc.oneof(
      fc.tuple(fc.constant(moveLayer), id, id, fc.constantFrom('above', 'below', 'inside')),
      fc.tuple(fc.constant(stepLayer), id, fc.constantFrom(1, -1)),
      fc.tuple(fc.constant(ungroupLayer), id),
      fc.tuple(fc.constantFrom(groupLayer, duplicateLayer).map(withSmallId), id),
    );
    const places = ({ layers }) =>
      flattenLayers(layers).flatMap(({ layer, offset }) =>
        ['Ground', 'Walls', 'Things'].includes(layer.name) ? `${layer.name} ${offset.x} ${offset.y}` : [],
      );
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 8 }), (edits) => {
        const edited = edits.reduce((each, [change, ...rest]) => change(each, ...rest), scene);
        expect(new Set(places(reopened(newProject('Game', [edited])).scenes[0]))).toEqual(new Set(places(scene)));
      }),
      { seed: 1 },
    );
  });
});

describe('agent types, area types and surfaces', () => {
  const route = (agent) => ({ kind: 'route', agent, expect: 'reachable' });
  const project = projectWith({ kind: 'spawn', agent: 'small' }, route('small'), route(''), route('medium'));
  const agents = (changed) => namedRolesIn(changed).map(({ agent }) => agent);

  test('spawns and checks follow a renamed agent type, and pass to the replacement of a deleted one', () => {
    expect(agents(renameElement(project, 'agentType', 1, 'imp'))).toEqual(['imp', 'imp', '', 'medium']);
    expect(agents(replaceElement(project, 'agentType', 1, 3))).toEqual(['large', 'large', 'large', 'medium']);
    expect(() => replaceElement(project, 'agentType', 1, 1)).toThrow('must take the place');
  });

  test("a deleted area type's ground goes to its replacement, whose own rules stay", () => {
    const base = projectWith({ kind: 'area', area: AREA.road, overpass: false });
    const paintedAreas = withCells({}, [{ column: 1, row: 1, value: AREA.road }]);
    const scenes = [{ ...base.scenes[0], defaultArea: AREA.road, paintedAreas }];
    const next = replaceElement({ ...base, scenes }, 'areaType', AREA.road, AREA.water);
    const [scene] = next.scenes;
    expect([scene.defaultArea, cellAt(scene.paintedAreas, 1, 1), rolesIn(scene)[0].area]).toEqual(
      Array(3).fill(AREA.water),
    );
    expect(next.surfaces[0].areas).not.toContain(AREA.water);
    expect(cellAt(paintedAreas, 1, 1)).toBe(AREA.road);
  });

  test('the remembered import choices follow a renamed area type', () => {
    const source = { path: 'a.tmx', rules: [{ layer: 'Paths', is: 'area', area: 'road' }] };
    expect(renameElement({ ...project, source }, 'areaType', AREA.road, 'Street').source.rules[0].area).toBe('Street');
  });

  test('behaviours and orders follow a renamed area type, and other text that reads the same does not', () => {
    const rules = (area) => ({
      ...NO_NPC_RULES,
      behaviours: [
        {
          id: 1,
          name: 'Road',
          states: [
            newState(1, 'Road', {
              enter: [action('goToArea', { area }), action('goToItem', { tags: ['fish', area] })],
            }),
          ],
          transitions: [{ from: 'Road', to: 'Road', conditions: [condition('onArea', { area })], actions: [] }],
          values: [],
        },
      ],
      units: [{ id: 1, name: 'Crew', values: [], orders: [newOrderType('Road', { areas: [area] })] }],
    });
    expect(rulesWithNames(renameElement({ ...project, npcs: rules('Road') }, 'areaType', AREA.road, 'Street'))).toEqual(
      rules('Street'),
    );
  });

  test("a deleted surface's agent types go to its replacement", () => {
    expect(replaceElement(project, 'surface', SURFACE.land, SURFACE.air).agentTypes[0].surfaces).toEqual([SURFACE.air]);
  });

  test.each(['areaType', 'surface', 'agentType'])(
    'a project that uses every feature opens after any %s is deleted',
    (kind) => {
      const list = `${kind}s`;
      const full = fullProject();
      for (const { id } of full[list]) {
        const others = full[list].filter((each) => each.id !== id);
        expect(reopened(replaceElement(full, kind, id, others[0].id))[list].map(({ name }) => name)).toEqual(
          others.map(({ name }) => name),
        );
      }
    },
  );
});
