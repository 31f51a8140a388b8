import { expect, test } from 'vitest';
import { bakeProject } from '../../bake/bake-project.ts';
import { at, box, item, projectOf, room, routeCheck, teleport } from '../../bake/testing/scenes.ts';
import { signedArea } from '../../geometry/outline.ts';
import { newAgentType } from '../../scene/defaults.ts';
import { exportFiles } from '../export.ts';
import { parseXml } from '../syntax/xml.ts';
import { decodeText } from '../text.ts';
import { INK, textWidth, wrap } from './elements.ts';

function report(project, scenes = project.scenes) {
  const baked = bakeProject({ project: { ...project, scenes }, images: new Map(), warnings: [] });
  const { files } = exportFiles(baked, 'report.svg', project.scenes);
  return parseXml(decodeText(files[0].bytes));
}

const descendants = (root) => root.children.flatMap((child) => [child, ...descendants(child)]);
const all = (root, name) => descendants(root).filter((each) => each.name === name);
const textsOf = (root) => all(root, 'text').map(({ text }) => text);
const ringsOf = ({ attributes }) =>
  attributes.d
    .split('M')
    .slice(1)
    .map((ring) => [...ring.matchAll(/([-\d.]+) ([-\d.]+)/g)].map(([, x, y]) => at(Number(x), Number(y))));

/** A wall at x = 100 with a gap 20 wide about y = 50. */
const gated = room(200, 100, [
  box(95, 0, 105, 40),
  box(95, 60, 105, 100),
  routeCheck('errand', [20, 50], [180, 50], 'small'),
  routeCheck('siege', [20, 50], [180, 50], 'large'),
  routeCheck('lockout', [20, 50], [180, 50], 'large', 'unreachable'),
]);

test('each mesh has a panel, and covers the room less its radius', () => {
  const project = projectOf(room(200, 100));
  const svg = report(project);
  const shares = all(svg, 'svg').map((panel, i) => {
    const mesh = all(panel, 'path').find(({ attributes }) => attributes.fill === project.areaTypes[0].color);
    const margin = 2 * [4, 8, 16][i];
    return ringsOf(mesh).reduce((sum, ring) => sum + signedArea(ring), 0) / ((200 - margin) * (100 - margin));
  });
  expect(shares).toEqual([1, 1, 1].map((share) => expect.closeTo(share, 2)));
  expect(textsOf(svg)).toContain('No problems. No route checks.');
});

test('route checks are listed, and drawn on the panel of their agent type', () => {
  const svg = report(projectOf(gated));
  expect(textsOf(svg)).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^1 error, .* 2 of 3\.$/),
      'Holds: the route "errand" is 160 units long for small.',
      'Fails: the route "siege" is closed to large.',
      'Holds: the route "lockout" is closed to large, as it should be.',
    ]),
  );
  const routeColors = (panel) =>
    all(panel, 'path').flatMap(({ attributes: { stroke } }) => ([INK.holds, INK.error].includes(stroke) ? stroke : []));
  expect(all(svg, 'svg').map(routeColors)).toEqual([[INK.holds], [], [INK.error, INK.holds]]);
});

test('a problem is marked at its place', () => {
  const svg = report(projectOf(gated));
  const { x, y, width, height } = all(svg, 'svg')[0].attributes;
  const marker = all(svg, 'g').find(({ children }) => /^Error at \d+, 50: .*"siege"/.test(children[0].text));
  const { cx, cy } = marker.children[1].attributes;
  expect((cx - x) / width).toBeCloseTo(0.5, 1);
  expect((cy - y) / height).toBeCloseTo(0.5, 3);
});

test('a report of one scene knows the targets of its teleports in the others', () => {
  const up = room(99, 99, [teleport('down', 50, 50, 'Cellar', 'stairs')]);
  const texts = textsOf(report(projectOf(up, room(99, 99, [item('stairs', 50, 50)], { name: 'Cellar', id: 2 })), [up]));
  expect(texts).toContain('No problems. No route checks.');
  expect(texts).not.toContain('Cellar');
});

test('names stay text', () => {
  const name = '</text><script>&amp;"]]>';
  const scene = room(99, 99, [routeCheck(name, [20, 20], [70, 70], name)], { name: `${name}\0` });
  const base = projectOf(scene);
  const areaTypes = base.areaTypes.map((type) => ({ ...type, name, color: name }));
  const svg = report({ ...base, name, areaTypes, agentTypes: [newAgentType(1, name, 4)] });
  expect(all(svg, 'script')).toEqual([]);
  expect(textsOf(svg)).toEqual(
    expect.arrayContaining([name, `${name}\ufffd`, `Holds: the route "${name}" is 71 units long for ${name}.`]),
  );
});

test('a project with no agent types still shows its solids', () => {
  const svg = report({ ...projectOf(gated), agentTypes: [] });
  expect(ringsOf(all(svg, 'path')[0]).map(signedArea)).toEqual([400, 400]);
  expect(textsOf(svg)).toContain('Fails: the route "errand" names an unknown agent type.');
});

test('long text wraps within its width and loses nothing', () => {
  const text = `a few words ${'x'.repeat(90)} ${'城'.repeat(40)} end`;
  const lines = wrap(text, 200);
  expect(Math.max(...lines.map(textWidth))).toBeLessThanOrEqual(200);
  expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
});
