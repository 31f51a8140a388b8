import { expect, test } from 'vitest';
import { openInput } from '../disk/open-input.ts';
import { boxObject, roomFiles } from '../testing/maps.ts';
import { polku } from '../testing/run-polku.ts';
import { scratch, writeFiles } from '../testing/scratch.ts';

const room = () =>
  scratch(roomFiles({ rock_blocking: [boxObject(1, 150, 0, 10, 320)], Pond: [boxObject(2, 9, 9, 9, 9)] }));
const kindsIn = (folder) =>
  openInput(folder).project.scenes[0].layers.flatMap(({ objects }) => objects.map(({ role }) => role.kind));

test('the proposed rules can be pasted into a file, and are then remembered and not proposed again', async () => {
  const root = room();
  const importRoom = (...more) => polku('import', `${root}/room.tmj`, '-o', `${root}/level`, ...more);
  const [proposed] = (await importRoom()).stderr.match(/^\{ "rules".*^\] \}$/ms);
  writeFiles(root, { 'rules.json': proposed });
  expect((await importRoom('--update', '--rules', `${root}/rules.json`)).stderr).not.toContain('may fit');
  await importRoom('--update');
  expect(kindsIn(`${root}/level`)).toEqual(['collider', 'area']);
});

test('a route follows the file, a short form outweighs it, and a missing file is named', async () => {
  const root = room();
  writeFiles(root, { 'rules.json': '{ "rules": [{ "layer": "*_blocking", "is": "solid" }] }' });
  const route = (file, ...more) =>
    polku('path', `${root}/room.tmj`, '--from', '50,50', '--to', '250,50', '--rules', `${root}/${file}`, ...more);
  expect((await route('rules.json')).status).toBe(1);
  expect((await route('rules.json', '--not-solid', 'rock_blocking')).status).toBe(0);
  expect(await route('gone.json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('gone.json: There is no'),
  });
});
