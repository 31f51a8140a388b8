// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { AREA, newProject, newScene, newTileLayer } from '../../core/scene/defaults.ts';
import { AgentTypesPage } from '../features/settings/AgentTypesPage.tsx';
import { AreaTypesPage } from '../features/settings/AreaTypesPage.tsx';
import { GeneralPage } from '../features/settings/GeneralPage.tsx';
import { showForm } from '../kernel/testing/forms.ts';
import { currentProject } from '../kernel/view/current.ts';
import { windowlessEditor } from './testing/windowless.ts';

function editorWith(change = (project) => project) {
  const yard = { ...newScene(1, 'Yard', 8, 8), layers: [newTileLayer(1, 'Ground')] };
  return windowlessEditor(change(newProject('Test', [yard])));
}
const opened = (editor, id) => showForm(editor, { open: () => editor.run(id) });
const openDialogs = (editor) => editor.dialogs.getState().stack.length;

test.each([
  ['Scene name', 'yard', /Another scene is called/, 'Cellar', { name: 'Cellar' }],
  ['Tile width', '0', /1 or more/, '32', { tileWidth: 32 }],
])('a dialog does not go on while its %s is "%s"', async (label, wrong, reason, right, wanted) => {
  const editor = editorWith();
  const form = await opened(editor, 'scene.add');
  await form.type(label, wrong);
  await form.type('Folder', 'indoors');
  await form.click('Add scene');
  expect(currentProject(editor).scenes).toHaveLength(1);
  expect([form.field(label).value, document.activeElement]).toEqual([wrong, form.field(label)]);
  expect(form.text()).toMatch(reason);
  await form.type(label, right);
  await form.click('Add scene');
  expect(currentProject(editor).scenes[1]).toMatchObject({ ...wanted, folder: 'indoors' });
});

test('Cancel leaves a dialog that holds an invalid value, with no message', async () => {
  const editor = editorWith();
  const form = await opened(editor, 'scene.add');
  await form.type('Width', 'wide');
  await form.click('Cancel');
  expect([openDialogs(editor), editor.notices.getState().notices]).toEqual([0, []]);
});

test('an invalid value that goes with its page is reported', async () => {
  const editor = editorWith();
  const form = await opened(editor, 'settings.areas');
  await form.type('Cost', '0');
  await form.click('Done');
  expect(openDialogs(editor)).toBe(1);
  await form.click('Road');
  expect(editor.notices.getState().notices).toMatchObject([
    { title: '"Cost" was not changed to "0"', details: ['It must be above 0.'] },
  ]);
});

test('outside a dialog, leaving an invalid value puts the old one back and says so', async () => {
  const editor = editorWith();
  const form = await showForm(editor, { Content: GeneralPage });
  await form.type('Export on save', 'level.zip');
  await form.type('Project name', 'Other');
  expect(form.field('Export on save').value).toBe('');
  expect(editor.notices.getState().notices[0].title).toBe('"Export on save" was not changed to "level.zip"');
});

async function deleting(name, change) {
  const form = await showForm(editorWith(change), { Content: AreaTypesPage });
  await form.click(name);
  await form.click('Delete');
  return form;
}

test.each([
  ['Walkable', 'Terrain'],
  ['Road', 'Walkable'],
  ['Water', 'Shore'],
])('in place of a deleted %s, the most alike is offered: %s', async (name, offered) => {
  expect((await deleting(name)).field('Replace by').textContent).toBe(offered);
});

test('deleting an area type names the bans, costs and surfaces that do not pass on', async () => {
  const rules = [{ forbiddenAreas: [AREA.shore] }, { costs: { [AREA.shore]: 5 } }, {}];
  const form = await deleting('Shore', (project) => ({
    ...project,
    agentTypes: project.agentTypes.map((agent, index) => ({ ...agent, ...rules[index] })),
  }));
  expect(form.text()).toContain('forbidden Shore but not Walkable, so that ground will open to them: small.');
  expect(form.text()).toContain('own cost for Shore, which will be lost: medium (5).');
  expect(form.text()).toContain('will become a wall on these surfaces: water.');
});

test('deleting an area type says what its ground will cost', async () => {
  const form = await deleting('Walkable', (project) => ({
    ...project,
    areaTypes: project.areaTypes.map((area) => (area.id === AREA.terrain ? { ...area, cost: 3 } : area)),
  }));
  expect(form.text()).toContain('will cost 3 in place of 1.');
});

test('in place of a deleted agent type, the nearest in size is offered', async () => {
  const form = await showForm(editorWith(), { Content: AgentTypesPage });
  await form.click('large');
  await form.click('Delete');
  expect(form.field('Replace by').textContent).toBe('medium');
});
