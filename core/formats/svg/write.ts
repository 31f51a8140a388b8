import type { BakedProject, MeshData } from '../../bake/mesh-data.ts';
import type { Project } from '../../scene/project.ts';
import type { ExportResult } from '../files.ts';
import { counted, encodeText } from '../text.ts';
import { INK } from './elements.ts';
import { examine, type Findings } from './findings.ts';
import { defineSolids, drawPanel, usesMesh } from './map-panel.ts';
import { notesOf } from './notes.ts';
import { CONTENT_WIDTH, MARGIN, Page } from './page.ts';

const GAP = 20;
const TALLEST_PANEL = 1000;
/** Pixels to a map unit. A small scene gains nothing from more. */
const LARGEST_SCALE = 2;
const READABLE_SCALE = 0.5;
/** Leaves room for a caption. */
const NARROWEST_COLUMN = 280;

function summaryOf(findings: readonly Findings[]): { text: string; color: string } {
  const problems = findings.flatMap((each) => each.problems);
  const routes = findings.flatMap((each) => each.routes);
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const held = routes.filter(({ holds }) => holds).length;
  const parts = [
    problems.length ? `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}` : 'No problems',
    routes.length ? `Route checks that hold: ${held} of ${routes.length}` : 'No route checks',
  ];
  return { text: `${parts.join('. ')}.`, color: errors ? INK.error : problems.length ? INK.warning : INK.holds };
}

function legendOf({ areaTypes }: Project, findings: readonly Findings[]) {
  const meshes = findings.flatMap(({ baked }) => baked.meshes);
  return [
    { name: 'Solid', color: INK.solid },
    ...areaTypes.filter(({ id }) => meshes.some(({ regionArea }) => regionArea.includes(id))),
    ...(meshes.some(({ regionDoors }) => regionDoors.length) ? [{ name: 'Door', color: INK.door }] : []),
    ...(findings.some(({ baked }) => baked.links.length) ? [{ name: 'Link', color: INK.link }] : []),
  ];
}

function captionOf({ agentTypes, surfaces }: Project, mesh: MeshData | null): string {
  if (!mesh) return 'No agent type has a mesh';
  const users = agentTypes.filter((agent) => usesMesh(agent, mesh)).map(({ name }) => name);
  const surface = surfaces.find(({ id }) => id === mesh.surface)?.name;
  return `${users.join(', ')} · ${surface} · radius ${mesh.radius} · ${counted(mesh.polygonRegion.length, 'polygon')}`;
}

/** Up to three panels share a row, as long as that leaves them readable. */
function scaleFor(width: number, height: number, panels: number): number {
  const fitting = (columns: number) => (CONTENT_WIDTH - GAP * (columns - 1)) / columns / width;
  const scale = [3, 2].map((most) => fitting(Math.min(panels, most))).find((each) => each >= READABLE_SCALE);
  return Math.min(scale ?? fitting(1), TALLEST_PANEL / height, LARGEST_SCALE);
}

/** A panel for each mesh, and then the list. */
function writeScene(page: Page, project: Project, findings: Findings): void {
  const { scene, baked } = findings;
  const meshes = baked.meshes.length ? baked.meshes : [null];
  const [width, height] = [scene.bounds.right - scene.bounds.left, scene.bounds.bottom - scene.bounds.top];
  const scale = scaleFor(width, height, meshes.length);
  const columnWidth = Math.max(width * scale, NARROWEST_COLUMN);
  const columns = Math.floor((CONTENT_WIDTH + GAP + 1) / (columnWidth + GAP));
  const notes = notesOf(findings);

  page.top += GAP;
  page.write(scene.name, { size: 19, bold: true });
  page.add([defineSolids(project, scene)]);
  for (let first = 0; first < meshes.length; first += columns) {
    const y = page.top + 4;
    const bottoms = meshes.slice(first, first + columns).map((mesh, column) => {
      const indent = column * (columnWidth + GAP);
      page.add(drawPanel(project, findings, mesh, notes, { x: MARGIN + indent, y, scale }));
      page.top = y + height * scale + 6;
      page.write(captionOf(project, mesh), { size: 13, color: INK.quiet, indent, width: columnWidth });
      return page.top;
    });
    page.top = Math.max(...bottoms) + GAP / 2;
  }
  for (const note of notes) page.writeNote(note);
}

/** A picture of every mesh, route check and problem, for a build report. */
export function writeSvgReport(baked: BakedProject, fileName: string, whole: Project): ExportResult {
  const { project } = baked;
  const findings = project.scenes.map((scene, index) => examine(whole, scene, baked.scenes[index]));
  const { text, color } = summaryOf(findings);
  const page = new Page();
  page.write(project.name, { size: 26, bold: true });
  page.write(text, { size: 16, color });
  page.top += GAP / 4;
  page.writeLegend(legendOf(project, findings));
  for (const each of findings) writeScene(page, project, each);
  return { files: [{ path: fileName, bytes: encodeText(page.print(`${project.name}: ${text}`)) }], warnings: [] };
}
