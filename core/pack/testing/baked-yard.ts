import { bakeProject } from '../../bake/bake-project.ts';
import { ChunkGrid } from '../../bake/chunk-grid.ts';
import { restoreMesh } from '../../bake/flatten.ts';
import { NavMesh } from '../../bake/nav-mesh.ts';
import { area, box, door, link, projectOf, room } from '../../bake/testing/scenes.ts';
import { AREA } from '../../scene/defaults.ts';

/** Two chunks wide. A wall at x = 300 has a locked gate from y = 100 down, and a one-way link over it. */
export function yardProject() {
  const figures = [
    box(300, 0, 320, 100),
    door('gate', box(300, 100, 320, 160), { key: 'brass' }),
    area(AREA.road, box(400, 0, 560, 160)),
    link('leap', [340, 40], [280, 40], { oneWay: true }),
  ];
  return projectOf(room(640, 160, figures, { name: 'Yard', rows: ['##'] }));
}

export const bakedYard = () => bakeProject({ project: yardProject(), images: new Map(), warnings: [] });

/** The meshes of each scene in the form that queries use. */
export function restoredMeshes({ project, scenes }) {
  return scenes.map(({ meshes }, index) =>
    meshes.map((data) => {
      const mesh = new NavMesh(new ChunkGrid(project.scenes[index]), data.surface, data.radius);
      restoreMesh(mesh, data);
      return mesh;
    }),
  );
}
