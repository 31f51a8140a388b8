// The two views of connectivity: regions with their graph, and islands with their links.
import { Network, Split } from 'lucide-react';
import { counted } from '../../../../core/formats/text.ts';
import { boxAround, boxesOverlap, growBox } from '../../../../core/geometry/box.ts';
import type { Point } from '../../../../core/geometry/point.ts';
import { NO_ISLAND } from '../../../../core/navigation/walkable-space/islands.ts';
import { drawArrowhead, drawDot, drawLine } from '../../../canvas/drawing.ts';
import { PictureCache } from '../../../canvas/picture-cache.ts';
import type { Editor } from '../../../kernel/editor.ts';
import type { DrawContext } from '../../../kernel/overlays/frame.ts';
import { type MeshAnalysisState, meshAnalysisOf } from '../mesh-analysis.ts';
import type { RegionNode } from '../queries/structure.ts';
import { chunkPathsBy, picturesIn } from './chunk-paths.ts';
import type { LegendEntry, MeshViewEntry } from './mesh-view.ts';

type Structure = NonNullable<MeshAnalysisState['structure']>;

const COLORS = ['#38bdf8', '#fb923c', '#e879f9', '#facc15', '#818cf8', '#fb7185', '#2dd4bf', '#a3e635'];
const SHUT_COLOR = '#6b7280';
/** With more map units than this in a pixel, the graph's nodes would run together. */
const MAX_GRAPH_PIXEL = 12;

const pathsOf = chunkPathsBy(({ polygonRegion }, polygon) => polygonRegion[polygon]);
const structureOf = (editor: Editor) => meshAnalysisOf(editor).getState().structure;
const isNear = ({ box, pixel }: DrawContext, ...points: Point[]) =>
  boxesOverlap(growBox(box, 12 * pixel), boxAround(points));

function paintRegions(
  drawing: DrawContext,
  { pictures, regions }: Structure,
  colorOf: (node: RegionNode) => string,
): void {
  const { context, pixel } = drawing;
  context.lineJoin = 'bevel';
  context.lineWidth = 1.25 * pixel;
  for (const [key, picture] of picturesIn(drawing, pictures)) {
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

function paintGraph(drawing: DrawContext, { regions }: Structure): void {
  if (drawing.pixel > MAX_GRAPH_PIXEL) return;
  const { foreground } = drawing.theme;
  for (const nodes of regions) {
    for (const [id, node] of nodes) {
      for (const otherId of node.neighbours) {
        const other = otherId > id ? nodes.get(otherId) : undefined;
        if (other && isNear(drawing, node, other)) drawLine(drawing, [node, other], { color: foreground, width: 1 });
      }
    }
    for (const node of nodes.values()) if (isNear(drawing, node)) drawDot(drawing, node, 3, foreground);
  }
}

function paintLinks(drawing: DrawContext, { links }: Structure): void {
  for (const { from, to, bends, usable } of links) {
    if (!isNear(drawing, from, ...bends, to)) continue;
    const color = usable ? drawing.theme.link : drawing.theme.danger;
    drawLine(drawing, [from, ...bends, to], { color, width: 2.5, dashed: !usable });
    if (usable) drawArrowhead(drawing, bends.at(-1) ?? from, to, color);
  }
}

const painterOf =
  (paint: (drawing: DrawContext, structure: Structure) => void): MeshViewEntry['painter'] =>
  (editor) => {
    let structure = structureOf(editor);
    return new PictureCache({
      follow(cache) {
        // One new wall can renumber regions and islands anywhere.
        if (structure !== structureOf(editor)) cache.invalidateAll();
        structure = structureOf(editor);
        return structure !== null;
      },
      paint: (drawing) => structure && paint(drawing, structure),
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
  painter: painterOf((drawing, structure) => {
    paintRegions(drawing, structure, ({ shade }) => COLORS[shade % COLORS.length]);
    paintGraph(drawing, structure);
    paintLinks(drawing, structure);
  }),
  legend(editor) {
    const structure = structureOf(editor);
    if (!structure) return [];
    const count = structure.regions.reduce((sum, { size }) => sum + size, 0);
    return [
      { label: counted(count, 'region'), color: 'var(--map-foreground)', mark: 'dot' },
      { label: 'Neighbours', color: 'var(--map-foreground)', mark: 'line' },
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
  painter: painterOf((drawing, structure) => {
    paintRegions(drawing, structure, ({ island }) => islandColor(island));
    paintLinks(drawing, structure);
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
