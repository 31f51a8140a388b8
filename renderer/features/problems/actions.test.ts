import { expect, test } from 'vitest';
import { newAgentType, newProject, newScene, SURFACE } from '../../../core/scene/defaults.ts';
import { currentAgent } from '../../kernel/view/current.ts';
import { windowlessEditor } from '../../shell/testing/windowless.ts';
import { block, layerOf } from '../objects/testing/objects.ts';
import { visitProblem } from './actions.ts';

const roles = [
  { kind: 'route', agent: 3 },
  { kind: 'spawn', agent: 3 },
  { kind: 'route', agent: '' },
  { kind: 'collider' },
];
const yard = {
  ...newScene(1, 'Yard', 8, 8),
  layers: [layerOf(roles.map((role, at) => block(at + 1, 0, 0, 8, 8, role)))],
};

test.each([
  ['an agent type', { element: { kind: 'agentType', id: 3 } }, 'large'],
  ['a route check', { objects: [1] }, 'large'],
  ['a spawn', { objects: [2] }, 'large'],
  ['a route check that gives no agent type', { objects: [3] }, 'small'],
  ['a pocket of water', { element: { kind: 'surface', id: SURFACE.water } }, 'raft'],
  ['a collider', { objects: [4] }, 'medium'],
])('going to a problem of %s shows the mesh that it is about', (_, identity, shown) => {
  const project = newProject('Test', [yard]);
  const boats = [newAgentType(4, 'ship', 20, SURFACE.water), newAgentType(5, 'raft', 6, SURFACE.water)];
  const editor = windowlessEditor({ ...project, agentTypes: [...project.agentTypes, ...boats] });
  editor.view.setState({ agentId: 2 });
  visitProblem(editor, { kind: 'no-ground', sceneId: 1, x: 0, y: 0, identity });
  expect(currentAgent(editor).name).toBe(shown);
});
