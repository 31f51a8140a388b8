import { describe, expect, test } from 'vitest';
import { mergeAsGit } from '../../formats/native/testing/branches.ts';
import { changeLayer } from '../edits/layers.ts';
import { changeScene } from '../edits/scenes.ts';
import { newRole } from '../kinds/kinds.ts';
import { changeEnumValue, changeObjectType } from '../object-types/edits.ts';
import { newObjectOfType } from '../object-types/objects.ts';
import { CHEST, ITEM, objectIn, SWORD, treasury, withObject } from '../object-types/testing/treasury.ts';
import { addStamp } from '../pieces/saved.ts';
import { makeTile } from '../tile.ts';
import { mergeProjects } from './merge.ts';

const base = treasury();
const changed = (project, fields) => changeObjectType(project, CHEST, (type) => ({ ...type, ...fields })).project;

/** Chest 50. "Hall", scene 1, has other chests, and "Vault" has none. */
function placed(project, sceneId, fields = {}) {
  const chest = { ...newObjectOfType(project, project.objectTypes[0], 50, { x: 80, y: 80 }), ...fields };
  return changeScene(project, sceneId, (scene) =>
    changeLayer(scene, 1, (layer) => ({ ...layer, objects: [...layer.objects, chest] })),
  );
}

const complaints = ({ changes, warnings = [] }) => [
  ...changes.filter(({ kind }) => kind === 'conflict').map(({ message }) => message),
  ...warnings,
];

describe.each([
  ['whole projects', mergeProjects],
  ['files', mergeAsGit],
])('merging %s', (_, merge) => {
  const bothWays = (start, ...sides) => [merge(start, ...sides), merge(start, ...sides.toReversed())];

  test.each([1, 2])('an object placed in scene %i takes the other side’s new look and role', (sceneId) => {
    const next = changed(base, { tile: makeTile(1, 3), width: 32, role: { kind: 'none' } });
    for (const merged of bothWays(base, next, placed(base, sceneId))) {
      expect([merged.project.scenes, complaints(merged)]).toEqual([placed(next, sceneId).scenes, []]);
    }
  });

  test('it takes the new picture of its enum value', () => {
    const next = changeEnumValue(base, ITEM, 31, (value) => ({ ...value, tile: makeTile(1, 3) })).project;
    const sword = placed(base, 2, {
      values: { 8: SWORD },
      shape: { ...objectIn(base, 2).shape, tile: makeTile(1, 2) },
    });
    for (const { project } of bothWays(base, next, sword))
      expect(objectIn(project, 50, 1).shape.tile).toBe(makeTile(1, 3));
  });

  test('both sides change one type, and all objects get both changes', () => {
    const [picture, size] = [{ tile: makeTile(1, 3) }, { width: 32 }];
    for (const merged of bothWays(base, changed(base, picture), placed(changed(base, size), 1))) {
      const expected = placed(changed(base, { ...picture, ...size }), 1);
      expect([merged.project.scenes, complaints(merged)]).toEqual([expected.scenes, []]);
    }
  });

  test('an object that was given the type’s old size keeps it', () => {
    const own = withObject(changed(base, { width: 32 }), 2, () => objectIn(base, 2));
    for (const { project } of bothWays(base, own, placed(base, 1))) expect(objectIn(project, 2).shape.width).toBe(16);
  });

  test('an object in a new stamp follows', () => {
    const stamped = addStamp(base, { id: 9, name: 'Hoard' }, base.scenes[0]);
    for (const { project } of bothWays(base, changed(base, { width: 32 }), stamped)) {
      expect(project.stamps[0].variations[0].piece.layers[0].objects[0].shape.width).toBe(32);
    }
  });

  test('a role with settings of its own stays, and is reported', () => {
    const start = changed(base, { role: newRole('door') });
    const role = newRole('door', { key: 'gold' });
    for (const merged of bothWays(start, changed(start, { role: { kind: 'none' } }), placed(start, 2, { role }))) {
      expect(objectIn(merged.project, 50, 1).role).toEqual(role);
      expect(complaints(merged)).toEqual([expect.stringContaining('in "Vault" stays a door')]);
    }
  });
});
