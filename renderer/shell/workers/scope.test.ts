import { expect, test } from 'vitest';
import { projectOf, room } from '../../../core/bake/testing/scenes.ts';
import { createEditorStores, showScene } from '../../kernel/view/current.ts';
import { createQueryServer } from '../../kernel/workers/server.ts';
import { testClient } from '../testing/connect.ts';

test.each([
  ['scene in view', [['Hall'], ['Cellar'], ['Hall']]],
  ['all scenes', Array(3).fill(['Hall', 'Cellar'])],
])('a worker for the scope "%s" holds those scenes, and no sources', async (scope, expected) => {
  const project = projectOf(room(64, 64, [], { id: 1, name: 'Hall' }), room(64, 64, [], { id: 2, name: 'Cellar' }));
  const editor = createEditorStores({ ...project, source: { paths: ['maps'], rules: [] } });
  const server = createQueryServer([{ held: ({ project, scene }) => ({ project, shown: scene.id }) }]);
  const client = testClient(editor, server, scope);
  for (const [visit, id] of [1, 2, 1].entries()) {
    showScene(editor, id);
    const held = await client.ask('held', null);
    expect([held.shown, held.project.source]).toEqual([id, undefined]);
    expect(held.project.scenes.map(({ name }) => name)).toEqual(expected[visit]);
  }
});
