import { expect, test } from 'vitest';
import { bakeProject } from '../../bake/bake-project.ts';
import { area, at, box, door, link, priced, projectOf, room } from '../../bake/testing/scenes.ts';
import { signedArea, windingAround } from '../../geometry/outline.ts';
import { AREA, newAgentType, SURFACE } from '../../scene/defaults.ts';
import { exportFiles } from '../export.ts';
import { decodeText } from '../text.ts';

const exported = (project, agentTypes = project.agentTypes) =>
  exportFiles(
    bakeProject({ project: { ...project, tilesets: [], agentTypes }, images: new Map(), warnings: [] }),
    'out/nav.tres',
  );
const pathsOf = ({ files }) => files.map(({ path }) => path);

function polygonsOf({ bytes }) {
  const text = decodeText(bytes);
  const listsOf = (type) =>
    [...text.matchAll(new RegExp(`${type}\\((.*?)\\)`, 'g'))].map(([, l]) => JSON.parse(`[${l}]`));
  const [flat] = listsOf('PackedVector2Array');
  return listsOf('PackedInt32Array').map((corners) => corners.map((i) => at(flat[2 * i], flat[2 * i + 1])));
}

test('each agent type gets a resource that covers the room less its radius', () => {
  const result = exported(projectOf(room(200, 100)));
  expect(pathsOf(result)).toEqual(['nav-small.tres', 'nav-medium.tres', 'nav-large.tres']);
  expect(result.warnings).toEqual([]);
  [4, 8, 16].forEach((radius, i) => {
    const covered = polygonsOf(result.files[i]).reduce((sum, polygon) => sum + signedArea(polygon), 0);
    expect(covered / ((200 - 2 * radius) * (100 - 2 * radius))).toBeCloseTo(1, 2);
    expect(decodeText(result.files[i].bytes)).toMatch(
      new RegExp(`^\\[gd_resource type="NavigationPolygon" format=3]\n[^]*\nagent_radius = ${radius}\\.0\n$`),
    );
  });
});

test('a lone resource takes the name asked for, and others add their scene and surface', () => {
  const otter = { ...newAgentType(1, 'otter', 4), surfaces: [SURFACE.land, SURFACE.water] };
  const [first, second] = [room(64, 64), room(64, 64, [], { name: 'Cave', id: 2 })];
  expect(pathsOf(exported(projectOf(first), [newAgentType(1, 'imp', 4)]))).toEqual(['nav.tres']);
  expect(pathsOf(exported(projectOf(first, second), [otter]))).toEqual(
    ['Room-otter-land', 'Room-otter-water', 'Cave-otter-land', 'Cave-otter-water'].map((name) => `nav-${name}.tres`),
  );
});

test('forbidden areas and doors that the agent type cannot open are left out', () => {
  const scene = room(300, 50, [
    area(AREA.road, box(0, 0, 40, 50)),
    door('locked', box(100, 0, 110, 50), { key: 'brass' }),
    door('ajar', box(200, 0, 210, 50), { open: true }),
  ]);
  const { files } = exported(projectOf(scene), [
    { ...newAgentType(1, 'guard', 4), abilities: ['brass'] },
    { ...newAgentType(2, 'deer', 4), forbiddenAreas: [AREA.road] },
  ]);
  const holds = (file) => [20, 105, 205].map((x) => polygonsOf(file).some((ring) => windingAround(ring, at(x, 21))));
  expect(files.map(holds)).toEqual([
    [true, true, true],
    [false, false, true],
  ]);
});

test('what a NavigationPolygon cannot hold is named', () => {
  const scene = room(99, 99, [area(AREA.road, box(0, 0, 40, 50)), link('leap', [20, 20], [70, 70])]);
  expect(exported(priced(projectOf(scene), { [AREA.road]: 3 })).warnings).toEqual([
    'A NavigationPolygon cannot hold these, but a .json export can: 1 link, area costs.',
  ]);
});

test('names stay text, in the resource and in its file name', () => {
  const names = ['a"\n[sub_resource]\\', '../../up', 'Imp', 'imp'];
  const result = exported(
    projectOf(room(64, 64)),
    names.map((name, i) => newAgentType(i + 1, name, 4)),
  );
  expect(pathsOf(result)).toEqual(['nav-a__[sub_resource]_.tres', 'nav-_.._up.tres', 'nav-Imp.tres', 'nav-imp-2.tres']);
  const written = result.files.map(({ bytes }) => /^resource_name = (.*)$/m.exec(decodeText(bytes))[1]);
  expect(written.map((text) => JSON.parse(text))).toEqual(names);
});

test('a project with no mesh is refused', () => {
  expect(() => exported(projectOf(room(64, 64)), [])).toThrow(/no mesh to write/);
});
