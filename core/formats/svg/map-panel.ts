import { type MeshData, polygonPoints } from '../../bake/mesh-data.ts';
import type { Point } from '../../geometry/point.ts';
import type { AgentType, Project, Scene } from '../../scene/project.ts';
import { mergeCollision } from '../json/collision.ts';
import type { XmlElement } from '../syntax/xml.ts';
import { badge, element, INK, lineThrough } from './elements.ts';
import type { Findings, RouteResult } from './findings.ts';
import type { Note } from './notes.ts';

/** Where a scene is drawn on the page. */
export interface Frame extends Point {
  /** Pixels to a map unit. */
  scale: number;
}

export const usesMesh = ({ radius, surfaces }: AgentType, mesh: MeshData) =>
  radius === mesh.radius && surfaces.includes(mesh.surface);

const solidsId = ({ id }: Scene) => `solids-${id}`;

/** Defined once, for each of the scene's panels to use. */
export function defineSolids(project: Project, scene: Scene): XmlElement {
  const { polygons, lines } = mergeCollision(project, scene);
  const rings = polygons.flatMap(({ outline, holes }) => [outline, ...holes]);
  const fences = lines.map((line) => `M${line.join(' ')}h0`).join('');
  return element('defs', {}, [
    element('g', { id: solidsId(scene) }, [
      element('path', { d: rings.map((ring) => `M${ring.join(' ')}Z`).join(''), fill: INK.solid }),
      element('path', { d: fences, fill: 'none', stroke: INK.solid }),
    ]),
  ]);
}

/** One path for each colour. Edges fade where polygons are too small to tell apart. */
function drawMesh({ areaTypes }: Project, mesh: MeshData, scale: number): XmlElement[] {
  const colors = new Map(areaTypes.map(({ id, color }) => [id, color]));
  const outlines = new Map<string, string[]>();
  mesh.polygonRegion.forEach((region, polygon) => {
    const isDoor = mesh.regionDoorStart[region] < mesh.regionDoorStart[region + 1];
    const color = isDoor ? INK.door : (colors.get(mesh.regionArea[region]) ?? INK.quiet);
    const own = outlines.get(color) ?? [];
    own.push(`${lineThrough(polygonPoints(mesh, polygon))}Z`);
    outlines.set(color, own);
  });
  const edges = { 'stroke-opacity': 0.6, 'stroke-width': Math.min(0.5 / scale, 1.5) };
  return [...outlines].map(([color, own]) =>
    element('path', { d: own.join(''), fill: color, 'fill-opacity': 0.35, stroke: color, ...edges }),
  );
}

/** Solid along the way that was found, and dashed between the ends where there is none. */
function drawRoute({ from, to, path }: RouteResult, color: string, pixel: number): XmlElement[] {
  const d = lineThrough(path?.points ?? [from, to]);
  const dashes = path ? 'none' : `${5 * pixel} ${5 * pixel}`;
  return [
    element('path', { d, fill: 'none', stroke: INK.page, 'stroke-width': 4.5 * pixel, 'stroke-dasharray': dashes }),
    element('path', { d, fill: 'none', stroke: color, 'stroke-width': 2 * pixel, 'stroke-dasharray': dashes }),
    element('circle', { cx: to.x, cy: to.y, r: 4 * pixel, fill: color, stroke: INK.page, 'stroke-width': pixel }),
  ];
}

/** One mesh over the scene's solids, with its links, its agent types' route checks and every problem. */
export function drawPanel(
  project: Project,
  { scene, links }: Findings,
  mesh: MeshData | null,
  notes: readonly Note[],
  { x, y, scale }: Frame,
): XmlElement[] {
  const { left, top, right, bottom } = scene.bounds;
  const [width, height, pixel] = [right - left, bottom - top, 1 / scale];
  const shown = notes.filter(({ route }) => !route?.agent || !mesh || usesMesh(route.agent, mesh));
  const viewport = { x, y, width: width * scale, height: height * scale, viewBox: `${left} ${top} ${width} ${height}` };
  const map = element('svg', { ...viewport, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }, [
    element('rect', { x: left, y: top, width, height, fill: INK.ground }),
    element('use', { href: `#${solidsId(scene)}`, 'stroke-width': 1.5 * pixel }),
    ...(mesh ? drawMesh(project, mesh, scale) : []),
    element('path', {
      d: links.map((points) => lineThrough(points)).join(''),
      fill: 'none',
      stroke: INK.link,
      'stroke-width': 3 * pixel,
    }),
    ...shown.flatMap(({ route, color }) => (route ? drawRoute(route, color, pixel) : [])),
  ]);
  // What lies outside the scene is marked at its edge.
  const onPage = (at: Point) => ({
    x: x + Math.max(0, Math.min(width, at.x - left)) * scale,
    y: y + Math.max(0, Math.min(height, at.y - top)) * scale,
  });
  return [map, ...shown.map(({ at, label, color, sentence }) => badge(onPage(at), label, color, sentence))];
}
