import { serialize } from 'node:v8';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyDelta, deltaBetween } from '../../../core/protocol/delta.ts';
import { gridFromBlocks } from '../../../core/scene/cells.ts';
import { newObject, newObjectLayer, newProject, newScene, newTileLayer } from '../../../core/scene/defaults.ts';
import { stepLayer } from '../../../core/scene/edits/layer-tree.ts';
import { addObjects } from '../../../core/scene/edits/objects.ts';
import { changeScene } from '../../../core/scene/edits/scenes.ts';
import { paintTiles } from '../../../core/scene/edits/tiles.ts';
import { createDocument, isDirty } from './document.ts';
import { starterProject } from './starter.ts';

const item = (id) => newObject(id, { x: id, y: 0, rotation: 0, shape: { kind: 'point' } }, { kind: 'none' });

function filledProject(side, objectCount) {
  const range = { left: 0, top: 0, right: side, bottom: side };
  const cells = gridFromBlocks([{ range, cells: new Uint32Array(side * side).fill(1) }]);
  const objects = Array.from({ length: objectCount }, (_, index) => item(index + 1));
  const layers = [
    { ...newTileLayer(1, 'Ground'), cells },
    { ...newObjectLayer(2, 'Things'), objects },
  ];
  return newProject('Test', [{ ...newScene(1, 'Yard', side, side), layers }]);
}

const paint = (column) => (project) =>
  changeScene(project, 1, (scene) => paintTiles(scene, 1, [{ column, row: 0, value: 9 }]));

test('a delta rebuilds any value from any other, key order included', () => {
  const withIds = fc.array(fc.record({ id: fc.nat(5), value: fc.jsonValue({ maxDepth: 1 }) }));
  const value = fc.oneof(fc.jsonValue({ maxDepth: 3 }), withIds);
  fc.assert(
    fc.property(value, value, (before, after) => {
      expect(JSON.stringify(applyDelta(before, deltaBetween(before, after)))).toBe(JSON.stringify(after));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a copy kept up by deltas keeps its untouched chunks and objects, even as layers move', () => {
  const project = filledProject(64, 3);
  const copy = structuredClone(project);
  const edited = changeScene(paint(0)(project), 1, (scene) => stepLayer(addObjects(scene, 2, [item(4)]), 1, 1));
  const updated = applyDelta(copy, structuredClone(deltaBetween(project, edited)));
  expect(updated).toEqual(edited);
  const [[oldTiles, oldThings], [things, tiles]] = [copy, updated].map(({ scenes }) => scenes[0].layers);
  expect(tiles.cells['1,1']).toBe(oldTiles.cells['1,1']);
  expect(things.objects[2]).toBe(oldThings.objects[2]);
});

test("an undo step's size does not grow with the map", () => {
  const stepBytes = (project) => {
    const document = createDocument(project);
    document.edit('Paint', paint(0));
    document.edit('Add', (each) => changeScene(each, 1, (scene) => addObjects(scene, 2, [item(9999)])));
    return serialize(document.getState().undoSteps).length;
  };
  expect(stepBytes(filledProject(1024, 5000)) - stepBytes(filledProject(32, 5))).toBeLessThan(16);
});

test('the document is clean exactly at the saved revision', () => {
  const document = createDocument(filledProject(32, 0));
  const dirty = () => isDirty(document.getState());
  document.edit('Paint', paint(0));
  document.markSaved(document.getState().revision);
  document.undo();
  expect(dirty()).toBe(true);
  document.redo();
  expect(dirty()).toBe(false);
  document.beginGesture('Paint');
  document.edit('Paint', paint(1));
  expect(dirty()).toBe(true);
  document.cancelGesture();
  expect(dirty()).toBe(false);
  document.undo();
  document.edit('Rename', (project) => ({ ...project, name: 'Other' }));
  expect([dirty(), document.getState().redoSteps]).toEqual([true, []]);
});

test('a step whose work throws leaves no edit and no open gesture', () => {
  const project = starterProject();
  const document = createDocument(project);
  const work = () => {
    document.edit('Rename', (each) => ({ ...each, name: 'Half done' }));
    throw new Error('Too many layers.');
  };
  expect(() => document.inOneStep('Paint', work)).toThrow('Too many layers.');
  expect(document.getState()).toMatchObject({ project: { name: project.name }, gesture: null, undoSteps: [] });
});
