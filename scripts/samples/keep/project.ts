import { AREA, newProject } from '../../../core/scene/defaults.ts';
import type { ProjectBundle } from '../../../core/scene/project.ts';
import { bundleOf } from '../sheet.ts';
import { buildDungeon } from './dungeon.ts';
import { KEEP_NPCS } from './npcs.ts';
import { drawSprites } from './sprites.ts';
import { buildVillage } from './village.ts';

/** People keep to the roads, and would rather not wade or trample the crops. */
const COSTS: Record<number, number> = { [AREA.road]: 0.5, [AREA.shore]: 2, [AREA.terrain]: 3 };

export function buildKeep(): ProjectBundle {
  const parts = [buildVillage(), buildDungeon()];
  const blank = newProject('Keep');
  const { sheets, sprites } = drawSprites();
  const bodies = [sprites.villager, sprites.guard, sprites.ogre];
  const project = {
    ...blank,
    agentTypes: blank.agentTypes.map((agent, size) => ({ ...agent, spriteSheet: bodies[size] })),
    areaTypes: blank.areaTypes.map((areaType) => ({ ...areaType, cost: COSTS[areaType.id] ?? areaType.cost })),
    scenes: parts.map(({ scene }) => scene),
    npcs: KEEP_NPCS,
  };
  return bundleOf(
    project,
    parts.flatMap((part) => part.sheets),
    sheets,
  );
}
