// Random edits, against a model that knows each element by a tag of its own and never by its id or name.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { area, box, room, teleport } from '../../bake/testing/scenes.ts';
import { readProject } from '../../formats/native/read.ts';
import { writeProject } from '../../formats/native/write.ts';
import { memoryFiles } from '../../formats/testing/memory-files.ts';
import { applyDelta, deltaBetween } from '../../protocol/delta.ts';
import { behaviour, npc, projectWith, road, waypoint } from '../../simulation/testing/play.ts';
import { withAreaType } from '../area-types.ts';
import { AREA } from '../defaults.ts';
import { freeName } from '../edits/names.ts';
import { replaceElement } from '../edits/navigation-types.ts';
import { preparePaste } from '../edits/object-copies.ts';
import { addObjects, cutObjects, removeObjects } from '../edits/objects.ts';
import { renameElement, renameObjects } from '../edits/rename.ts';
import { changeScene } from '../edits/scenes.ts';
import { findObject, objectAt } from '../find-object.ts';
import { newId } from '../ids.ts';
import { action } from '../npcs/calls.ts';
import { findReferred } from './reference.ts';

const NAMES = ['a', 'b', 'c', 'small', 'Water', 'One'];
const objectsIn = (scene) => scene.layers[1].objects;
const at = (list, index) => list[index % list.length];

/** An object's tag is its class, an area type's its cost, and an agent type's its speed. */
function startingProject() {
  const scenes = ['One', 'Two'].map((name, index) => {
    const figures = [
      waypoint('a', 20, 20, [road(2)]),
      waypoint('b', 40, 20),
      teleport('c', 60, 20, index ? '' : 'Two', 'a'),
      area(AREA.water, box(0, 0, 9, 9)),
      npc('d', 80, 20, { agent: 'large' }),
    ];
    const scene = room(100, 100, figures, { name, id: index + 1 });
    objectsIn(scene).forEach((object, place) => {
      object.className = `${name} ${place}`;
      object.properties = [{ name: 'next', type: 'object', value: ((place + 1) % figures.length) + 1 }];
    });
    return scene;
  });
  const project = projectWith(scenes, {
    behaviours: [behaviour('round', { Go: [action('patrol', { waypoints: ['a', 'b'] })] })],
  });
  return {
    ...project,
    areaTypes: project.areaTypes.map((each) => ({ ...each, cost: each.id })),
    agentTypes: project.agentTypes.map((each) => ({ ...each, speed: 100 + each.id })),
  };
}

/** By holder and slot, the tag of what each reference leads to now. */
function meaningsOf(project) {
  const tagAt = (sceneId, object) => {
    const scene = findReferred(project.scenes, sceneId);
    return scene && findObject(scene, object)?.object.className;
  };
  const slotsOf = ({ role, properties }, { id }) => ({
    property: tagAt(id, properties[0].value),
    road: role.edges?.[0] && tagAt(id, role.edges[0].to),
    target: role.kind === 'teleport' ? tagAt(role.scene || id, role.target) : undefined,
    area: findReferred(project.areaTypes, role.area)?.cost,
    agent: findReferred(project.agentTypes, role.agent)?.speed,
  });
  const stops = project.npcs.behaviours[0].states[0].enter[0].arguments.waypoints.flatMap(({ objects }) => objects);
  return Object.fromEntries([
    ...project.scenes.flatMap((scene) => objectsIn(scene).map((object) => [object.className, slotsOf(object, scene)])),
    ['patrol', Object.fromEntries(stops.map(({ scene, object }, index) => [index, tagAt(scene, object)]))],
  ]);
}

const latest = (model, tag) => (model.replaced[tag] ? latest(model, model.replaced[tag]) : tag);

class Session {
  project = startingProject();
  /** `meant` is what each reference should lead to. A property or a road may be lost once either end has `travelled`. */
  model = { meant: meaningsOf(this.project), travelled: [], deleted: [], replaced: {} };
  history = [];
  clipboard = null;
  tags = 1000;

  edit(project, changes = {}) {
    this.history.push([deltaBetween(project, this.project), this.model]);
    this.project = project;
    this.model = { ...this.model, ...changes };
  }

  some(sceneIndex, picks) {
    const scene = at(this.project.scenes, sceneIndex);
    const objects = objectsIn(scene).length ? [...new Set(picks.map((pick) => at(objectsIn(scene), pick)))] : [];
    return { sceneId: scene.id, objects, ids: objects.map(({ id }) => id) };
  }

  renameObjects(scene, picks, name) {
    const { sceneId, ids } = this.some(scene, picks);
    this.edit(renameObjects(this.project, sceneId, ids, name));
  }

  renameElement(index, [pick], name) {
    const kind = at(['scene', 'areaType', 'agentType'], index);
    const list = this.project[`${kind}s`];
    this.edit(renameElement(this.project, kind, at(list, pick).id, freeName(list, name)));
  }

  copy(scene, picks) {
    this.clipboard = { ...this.some(scene, picks), model: this.model };
  }

  cut(scene, picks) {
    this.clipboard = { ...this.some(scene, picks), model: this.model, isCut: true };
    this.edit(changeScene(this.project, this.clipboard.sceneId, (each) => cutObjects(each, this.clipboard.ids)));
  }

  delete(scene, picks) {
    const { sceneId, ids, objects } = this.some(scene, picks);
    // A later paste may bring such an object back, but not all that referred to it.
    const deleted = [...this.model.deleted, ...objects.map(({ className }) => className)];
    this.edit(
      changeScene(this.project, sceneId, (each) => removeObjects(each, ids)),
      { deleted },
    );
  }

  paste(sceneIndex) {
    if (!this.clipboard) return;
    const { sceneId, objects: originals, isCut, model } = this.clipboard;
    const scene = at(this.project.scenes, sceneIndex);
    const { project, objects, copied } = preparePaste(this.project, scene, this.clipboard);
    this.clipboard = copied;
    const present = meaningsOf(this.project);
    const tags = Object.fromEntries(
      originals.map(({ className: tag }) => [tag, isCut && !present[tag] ? tag : `copy ${this.tags++}`]),
    );
    const pasted = objects.map((object) => ({ ...object, className: tags[object.className] }));
    const meantByPasted = Object.entries(tags).map(([old, tag]) => [
      tag,
      Object.fromEntries(
        Object.entries(model.meant[old]).map(([slot, target]) => [slot, tags[target] ?? latest(model, target)]),
      ),
    ]);
    // A stop is one waypoint for each scene, so one that comes where the stop has its own is left behind.
    const hasOwnStop = project.npcs.behaviours[0].states[0].enter[0].arguments.waypoints.filter(({ objects }) =>
      objects.some((address) => address.scene === scene.id && objectAt(project, address)),
    );
    const isStranded = ({ id }) =>
      sceneId !== scene.id &&
      hasOwnStop.some(({ objects }) => objects.some((address) => address.scene === sceneId && address.object === id));
    const stranded = originals.filter(isStranded).map(({ className }) => className);
    const hasTravelled = ([old]) => sceneId !== scene.id || [...this.model.travelled, ...model.travelled].includes(old);
    this.edit(
      changeScene(project, scene.id, (each) => addObjects(each, 2, pasted)),
      {
        meant: { ...this.model.meant, ...Object.fromEntries(meantByPasted) },
        deleted: [...this.model.deleted, ...model.deleted, ...stranded],
        travelled: [
          ...this.model.travelled,
          ...model.travelled,
          ...Object.entries(tags)
            .filter(hasTravelled)
            .map(([, tag]) => tag),
        ],
      },
    );
  }

  replaceType(index, [pick, other = 0]) {
    const [kind, tag] = at(
      [
        ['areaType', 'cost'],
        ['agentType', 'speed'],
      ],
      index,
    );
    const list = this.project[`${kind}s`];
    const [gone, by] = [list.at(-1 - (pick % list.length)), at(list, other)];
    if (gone === by) return;
    this.edit(replaceElement(this.project, kind, gone.id, by.id), {
      replaced: { ...this.model.replaced, [gone[tag]]: by[tag] },
    });
  }

  addAreaType(_, __, name) {
    const { areaTypes } = this.project;
    this.edit(withAreaType(this.project, newId(areaTypes), freeName(areaTypes, name), this.tags++));
  }

  undo() {
    const [delta, model] = this.history.pop() ?? [];
    if (delta) [this.project, this.model] = [applyDelta(this.project, delta), model];
  }

  reopen() {
    const files = writeProject(this.project).map(({ path, bytes }) => [path, bytes]);
    this.edit(readProject(memoryFiles(Object.fromEntries(files)), '').project);
  }

  /** Returns how many references it found alive. */
  check() {
    const { meant, travelled, deleted } = this.model;
    const now = meaningsOf(this.project);
    let alive = 0;
    for (const [holder, slots] of Object.entries(now)) {
      for (const [slot, found] of Object.entries(slots)) {
        const wanted = latest(this.model, meant[holder][slot]);
        const isLocal = slot === 'property' || slot === 'road';
        const mayBeLost =
          deleted.includes(wanted) || (isLocal && [holder, wanted].some((tag) => travelled.includes(tag)));
        const exists = typeof wanted === 'number' || wanted in now;
        if (found !== undefined || !mayBeLost)
          expect([holder, slot, found]).toEqual([holder, slot, exists ? wanted : undefined]);
        if (found !== undefined) alive++;
      }
    }
    return alive;
  }
}

test('no rename, copy, cut, paste, delete, undo or save changes what a reference means', () => {
  const verbs = [
    'renameObjects',
    'renameElement',
    'copy',
    'cut',
    'paste',
    'paste',
    'delete',
    'replaceType',
    'addAreaType',
    'undo',
    'reopen',
  ];
  const step = fc.tuple(
    fc.constantFrom(...verbs),
    fc.nat(5),
    fc.array(fc.nat(9), { minLength: 1, maxLength: 3 }),
    fc.constantFrom(...NAMES),
  );
  expect(new Session().check()).toBe(22);
  fc.assert(
    fc.property(fc.array(step, { minLength: 8, maxLength: 16 }), (steps) => {
      const session = new Session();
      for (const [verb, ...given] of steps) {
        session[verb](...given);
        session.check();
      }
    }),
    { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 300) },
  );
});
