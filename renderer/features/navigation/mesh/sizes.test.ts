import { expect, test } from 'vitest';
import { rig } from '../../../kernel/testing/rig.ts';
import { selectTool } from '../../objects/tools/select.ts';
import { sizesView } from './sizes.ts';

test('fliers are compared only with fliers', () => {
  const editor = rig(selectTool);
  editor.document.edit('Add a bat', (project) => {
    const air = project.surfaces.find(({ overSolids }) => overSolids);
    const bat = { ...project.agentTypes[0], id: 9, name: 'bat', radius: 5, surfaces: [air.id] };
    return { ...project, agentTypes: [...project.agentTypes, bat] };
  });
  const names = () => sizesView.legend(editor).map(({ label }) => label.split(' ')[0]);
  expect(names()).toEqual(['small', 'medium', 'large']);
  editor.view.setState({ agentId: 9 });
  expect(names()).toEqual(['bat']);
});
