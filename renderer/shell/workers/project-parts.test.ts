import { expect, test } from 'vitest';
import { projectOf, room } from '../../../core/bake/testing/scenes.ts';
import { withCells } from '../../../core/scene/cells.ts';
import { newProject, newTileLayer } from '../../../core/scene/defaults.ts';
import { makeTile } from '../../../core/scene/tile.ts';
import { createEditorStores, showScene } from '../../kernel/view/current.ts';
import { allScenes, groundInView } from '../../kernel/workers/project-parts.ts';
import { createQueryServer } from '../../kernel/workers/server.ts';
import { testClient } from '../testing/connect.ts';

test.each([
  ['the ground in view', groundInView, [['Hall'], ['Cellar'], ['Hall']]],
  ['all scenes', allScenes, Array(3).fill(['Hall', 'Cellar'])],
])('a worker that is sent %s holds those scenes, and no sources', async (_, partOf, expected) => {
  const project = projectOf(room(64, 64, [], { id: 1, name: 'Hall' }), room(64, 64, [], { id: 2, name: 'Cellar' }));
  const editor = createEditorStores({ ...project, source: { paths: ['maps'], rules: [] } });
  const server = createQueryServer([{ held: ({ project, scene }) => ({ project, shown: scene.id }) }]);
  const client = testClient(editor, server, partOf);
  for (const [visit, id] of [1, 2, 1].entries()) {
    showScene(editor, id);
    const held = await client.ask('held', null);
    expect([held.shown, held.project.source]).toEqual([id, undefined]);
    expect(held.project.scenes.map(({ name }) => name)).toEqual(expected[visit]);
  }
});

test('the cells of a layer of art reach the worker once the layer is made solid', async () => {
  const cells = withCells({}, [{ column: 1, row: 1, value: makeTile(1, 0) }]);
  const projectWith = (solid) =>
    newProject('One', [{ ...room(64, 64, []), layers: [{ ...newTileLayer(1, 'Trees'), cells, solid }] }]);
  const editor = createEditorStores(projectWith(false));
  const client = testClient(editor, createQueryServer([{ cells: ({ scene }) => scene.layers[0].cells }]), groundInView);
  expect(await client.ask('cells', null)).toEqual({});
  editor.document.edit('Make solid', () => projectWith(true));
  expect(await client.ask('cells', null)).toEqual(cells);
});
