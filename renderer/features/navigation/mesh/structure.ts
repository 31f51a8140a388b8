// The two views of connectivity: regions with their graph, and islands with their links.
import { Network, Split } from 'lucide-react';
import { counted } from '../../../../core/formats/text.ts';
import { boxAround, boxesOverlap, growBox } from '../../../../core/geometry/box.ts';
import type { Point } from '../../../../core/geometry/point.ts';
import { NO_ISLAND } from '../../../../core/navigation/walkable-space/islands.ts';
import { drawArrowhead, drawDot, drawLine } from '../../../canvas/drawing.ts';
import { PictureCache } from '../../../canvas/picture-cache.ts';
import type { Editor } from '../../../kernel/editor.ts';
import type { Patch } from '../../../kernel/overlays/frame.ts';
import type { RegionNode } from '../queries/structure.ts';
import { type SurveyState, surveyOf } from '../survey.ts';
import { chunkPathsBy, picturesIn } from './chunk-paths.ts';
import type { LegendEntry, MeshViewEntry } from './mesh-view.ts';

type Structure = NonNullable<SurveyState['structure']>;

const COLORS = ['#38bdf8', '#fb923c', '#e879f9', '#facc15', '#818cf8', '#fb7185', '#2dd4bf', '#a3e635'];
const SHUT_COLOR = '#6b7280';
/** With more map units than this in a pixel, the graph's nodes would run together. */
const MOST_GRAPH_PIXEL = 12;

const pathsOf = chunkPathsBy(({ polygonRegion }, polygon) => polygonRegion[polygon]);
const structureOf = (editor: Editor) => surveyOf(editor).getState().structure;
const isNear = ({ box, pixel }: Patch, ...points: Point[]) => boxesOverlap(growBox(box, 12 * pixel), boxAround(points));

function paintRegions(patch: Patch, { pictures, regions }: Structure, colorOf: (node: RegionNode) => string): void {
  const { context, pixel } = patch;
  context.lineJoin = 'bevel';
  context.lineWidth = 1.25 * pixel;
  for (const [key, picture] of picturesIn(patch, pictures)) {
    for (const [id, { ground, walls }] of pathsOf(picture)) {
      const node = regions[Number.parseInt(key, 10)]?.get(id);
      if (!node) continue;
      context.fillStyle = node.island === NO_ISLAND ? SHUT_COLOR : colorOf(node);
      context.strokeStyle = context.fillStyle;
      context.globalAlpha = 0.66;
      context.fill(ground);
      context.globalAlpha = 1;
      context.stroke(walls);
    }
  }
}

function paintGraph(patch: Patch, { regions }: Structure): void {
  if (patch.pixel > MOST_GRAPH_PIXEL) return;
  const { ink } = patch.theme;
  for (const nodes of regions) {
    for (const [id, node] of nodes) {
      for (const otherId of node.neighbours) {
        const other = otherId > id ? nodes.get(otherId) : undefined;
        if (other && isNear(patch, node, other)) drawLine(patch, [node, other], { color: ink, width: 1 });
      }
    }
    for (const node of nodes.values()) if (isNear(patch, node)) drawDot(patch, node, 3, ink);
  }
}

function paintLinks(patch: Patch, { links }: Structure): void {
  for (const { from, to, usable } of links) {
    if (!isNear(patch, from, to)) continue;
    const color = usable ? patch.theme.link : patch.theme.danger;
    drawLine(patch, [from, to], { color, width: 2.5, dashed: !usable });
    if (usable) drawArrowhead(patch, from, to, color);
  }
}

const painterOf =
  (paint: (patch: Patch, structure: Structure) => void): MeshViewEntry['painter'] =>
  (editor) => {
    let structure = structureOf(editor);
    return new PictureCache({
      follow(cache) {
        // One new wall can renumber regions and islands anywhere.
        if (structure !== structureOf(editor)) cache.invalidateAll();
        structure = structureOf(editor);
        return structure !== null;
      },
      paint: (patch) => structure && paint(patch, structure),
    });
  };

function sharedLegend({ regions, links }: Structure): LegendEntry[] {
  const entries: (LegendEntry | false)[] = [
    regions.some((nodes) => [...nodes.values()].some(({ island }) => island === NO_ISLAND)) && {
      label: 'Shut or forbidden',
      color: SHUT_COLOR,
    },
    links.some(({ usable }) => usable) && { label: 'Link', color: 'var(--map-link)', mark: 'line' },
    links.some(({ usable }) => !usable) && { label: 'Closed link', color: 'var(--map-danger)', mark: 'dashes' },
  ];
  return entries.filter((entry) => entry !== false);
}

export const regionsView: MeshViewEntry = {
  title: 'Regions',
  icon: Network,
  dimsArt: true,
  inputs: (editor) => [structureOf(editor)],
  painter: painterOf((patch, structure) => {
    paintRegions(patch, structure, ({ shade }) => COLORS[shade % COLORS.length]);
    paintGraph(patch, structure);
    paintLinks(patch, structure);
  }),
  legend(editor) {
    const structure = structureOf(editor);
    if (!structure) return [];
    const count = structure.regions.reduce((sum, { size }) => sum + size, 0);
    return [
      { label: counted(count, 'region'), color: 'var(--map-ink)', mark: 'dot' },
      { label: 'Neighbours', color: 'var(--map-ink)', mark: 'line' },
      ...sharedLegend(structure),
    ];
  },
};

/** Only the largest island gets the first colour, so that a small island never looks like part of it. */
const islandColor = (island: number) => COLORS[island && 1 + ((island - 1) % (COLORS.length - 1))];

export const islandsView: MeshViewEntry = {
  title: 'Islands',
  icon: Split,
  dimsArt: true,
  inputs: (editor) => [structureOf(editor)],
  painter: painterOf((patch, structure) => {
    paintRegions(patch, structure, ({ island }) => islandColor(island));
    paintLinks(patch, structure);
  }),
  legend(editor) {
    const structure = structureOf(editor);
    if (!structure) return [];
    const others = structure.islandCount - 1;
    const otherColors = COLORS.slice(1, 1 + Math.min(others, 3));
    const stripes = otherColors.map((color, at) => `${color} 0 ${(100 * (at + 1)) / otherColors.length}%`);
    return [
      ...(others >= 0 ? [{ label: others ? 'Largest island' : 'One island', color: COLORS[0] }] : []),
      ...(others > 0 ? [{ label: counted(others, 'other island'), color: `linear-gradient(90deg, ${stripes})` }] : []),
      ...sharedLegend(structure),
    ];
  },
};
