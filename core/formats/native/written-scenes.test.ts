import { expect, test } from 'vitest';
import { box, projectOf, room } from '../../bake/testing/scenes.ts';
import { withCells } from '../../scene/cells.ts';
import { withImagePaths } from '../../scene/images.ts';
import { writeProject } from './write.ts';
import { WrittenScenes } from './written-scenes.ts';

const hall = { ...room(64, 64, [], { id: 1, name: 'Hall' }), background: '#101010' };
const cellar = room(64, 64, [], { id: 2, name: 'Cellar' });
const { background: _, ...plainHall } = hall;

test.each([
  ['a new name', { ...hall, name: 'Great hall' }],
  ['a removed field', plainHall],
  ['a painted area', { ...hall, paintedAreas: withCells({}, [{ column: 1, row: 1, value: 5 }]) }],
  ['a new object', { ...hall, layers: room(64, 64, [box(1, 1, 9, 9)]).layers }],
])('after %s, a save prints that scene anew and no other', (_, changed) => {
  const written = new WrittenScenes();
  const save = (project) =>
    writeProject(
      withImagePaths(project, (path) => path),
      written,
    );
  const [before, after] = [save(projectOf(hall, cellar)), save(projectOf(changed, cellar))];
  expect(after).toEqual(writeProject(projectOf(changed, cellar)));
  expect(after[1].bytes).not.toEqual(before[1].bytes);
  expect(after[2].bytes).toBe(before[2].bytes);
});

test('a scene that has not changed is still checked against the settings', () => {
  const [project, written] = [projectOf(hall), new WrittenScenes()];
  writeProject(project, written);
  const broken = {
    ...project,
    areaTypes: project.areaTypes.slice(1),
    surfaces: [{ ...project.surfaces[0], areas: [4] }],
  };
  expect(() => writeProject(broken, written)).toThrow(/hall\.json.*area type 1/);
});
