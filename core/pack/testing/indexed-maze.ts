import { bakeProject } from '../../bake/bake-project.ts';
import { area, box, priced, projectOf, room } from '../../bake/testing/scenes.ts';
import { withIndexes } from '../../navigation/testing/with-indexes.ts';
import { AREA, newAgentType } from '../../scene/defaults.ts';

/** Forty fences 40 apart, from top and bottom in turn, whose tips are 30 apart in y. In the second scene, ground past x = 840 costs 3. */
export function indexedMaze() {
  const fences = Array.from({ length: 40 }, (_, i) =>
    box(40 * i + 40, i % 2 ? 35 : 0, 40 * i + 40.01, i % 2 ? 100 : 65),
  );
  const muddy = room(1640, 100, [...fences, area(AREA.terrain, box(840, 0, 1640, 100))], { name: 'Mud', id: 2 });
  const project = priced(projectOf(room(1640, 100, fences), muddy), { [AREA.terrain]: 3 });
  const bundle = { project: { ...project, agentTypes: [newAgentType(1, 'dot', 0)] }, images: new Map(), warnings: [] };
  return withIndexes(bakeProject(bundle));
}
