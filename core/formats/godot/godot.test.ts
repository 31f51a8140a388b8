import { expect, test } from 'vitest';
import { bakeProject } from '../../bake/bake-project.ts';
import { area, at, box, door, link, messyProject, priced, projectOf, room } from '../../bake/testing/scenes.ts';
import { signedArea, windingAround } from '../../geometry/outline.ts';
import { meanOf } from '../../geometry/point.ts';
import { AREA, newAgentType, SURFACE } from '../../scene/defaults.ts';
import { exportFiles } from '../export.ts';
import { decodeText } from '../text.ts';
import { holds, joinEdges, mergeCellOf, polygonsOf } from './testing/engine.ts';

function exported(project, agentTypes = project.agentTypes) {
  const baked = bakeProject({ project: { ...project, agentTypes }, images: new Map(), warnings: [] });
  const { files, warnings } = exportFiles({ ...baked, project: { ...baked.project, tilesets: [] } }, 'out/nav.tres');
  return { files: files.slice(0, -1), script: files.at(-1), warnings };
}
const pathsOf = ({ files }) => files.map(({ path }) => path);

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
  const covers = (file) => [20, 105, 205].map((x) => polygonsOf(file).some((ring) => windingAround(ring, at(x, 21))));
  expect(files.map(covers)).toEqual([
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

test.each([1, 2, 3])('by Godot’s rules, each polygon of messy scene %i holds its own middle', (seed) => {
  const polygons = exported(messyProject(seed)).files.flatMap(polygonsOf);
  const roomy = polygons.filter((polygon) => signedArea(polygon) > 0.1);
  expect(roomy.length).toBeGreaterThan(50);
  expect(roomy.filter((polygon) => !holds(polygon, meanOf(polygon)))).toEqual([]);
});

test('with the script’s settings Godot joins a strip that a body just fits, which it cuts with its own', () => {
  const corridor = [box(100, 0, 200, 42.5), box(100, 58.5, 200, 100), area(AREA.road, box(130.2, 0, 130.7, 100))];
  const { files, script, warnings } = exported(projectOf(room(300, 100, corridor)), [newAgentType(1, 'imp', 8)]);
  const polygons = polygonsOf(files[0]);
  expect([script.path, warnings]).toEqual(['nav-region.gd', []]);
  expect(joinEdges(polygons, 1).refused).toBeGreaterThan(0);
  expect(joinEdges(polygons, mergeCellOf(script))).toEqual(joinEdges(polygons));
});

test('the export warns of just those meshes in which Godot would still refuse an edge', () => {
  const sliver = [area(AREA.road, box(50, 0, 50 + 1 / 256, 64))];
  const projects = [projectOf(room(99, 64, sliver)), ...[1, 2, 3].map(messyProject)];
  const verdicts = projects.flatMap((project) => {
    const { files, script, warnings } = exported(project);
    return files.map((file) => ({
      breaks: joinEdges(polygonsOf(file), mergeCellOf(script)).refused > 0,
      warning: warnings.find((warning) => warning.startsWith(file.path)),
    }));
  });
  expect(verdicts[0].warning).toMatch(/^nav-small.tres: Godot cannot join the polygons at 50, \d+, which/);
  expect(verdicts.map(({ warning }) => warning !== undefined)).toEqual(verdicts.map(({ breaks }) => breaks));
  expect(verdicts.some(({ breaks }) => !breaks)).toBe(true);
});

test('a mesh past Godot’s search limit is named, with the functions of the script that lift it', () => {
  const rows = Array.from({ length: 96 }, (_, row) => (row % 2 ? '..' : '#.').repeat(48));
  const { files, script, warnings } = exported(projectOf(room(1536, 1536, [], { rows })), [newAgentType(1, 'imp', 2)]);
  expect(polygonsOf(files[0]).length).toBeGreaterThan(4096);
  expect(warnings).toEqual([
    expect.stringMatching(/^nav.tres has over 4096 .* add_agent or find_path of nav-region.gd/),
  ]);
  for (const name of ['add_agent', 'find_path']) {
    const body = decodeText(script.bytes)
      .split('\nfunc ')
      .find((each) => each.startsWith(name));
    expect(body).toContain('.path_search_max_polygons = 0');
  }
});
