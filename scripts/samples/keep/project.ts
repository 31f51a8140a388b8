import { AREA, newProject } from '../../../core/scene/defaults.ts';
import type { ProjectBundle } from '../../../core/scene/project.ts';
import { lanternType } from '../lantern.ts';
import { characterType } from '../object-types.ts';
import { bundleOf } from '../sheet.ts';
import { buildDungeon, RAT } from './dungeon.ts';
import { KEEP_NPCS } from './npcs.ts';
import { dungeonTypes } from './object-types.ts';
import { drawSprites } from './sprites.ts';
import { buildVillage, VILLAGERS } from './village.ts';

/** People keep to the roads, and would rather not wade or trample the crops. */
const COSTS: Record<number, number> = { [AREA.road]: 0.5, [AREA.shore]: 2, [AREA.terrain]: 3 };

export function buildKeep(): ProjectBundle {
  const [village, dungeon] = [buildVillage(), buildDungeon()];
  const { sheets, sprites } = drawSprites();
  const { objectTypes, enums } = dungeonTypes(dungeon.stamps, sheets);
  const bodies = [sprites.villager, sprites.guard, sprites.ogre];
  const characters = (['smith', 'farmer', 'innkeeper', 'thief'] as const).map((name) =>
    characterType(VILLAGERS[name], sprites[name]),
  );
  const blank = newProject('Keep');
  const project = {
    ...blank,
    agentTypes: blank.agentTypes.map((agent, size) => ({ ...agent, spriteSheet: bodies[size] })),
    areaTypes: blank.areaTypes.map((areaType) => ({ ...areaType, cost: COSTS[areaType.id] ?? areaType.cost })),
    objectTypes: [...objectTypes, lanternType(sheets), ...characters, characterType(RAT, sprites.rat)],
    enums,
    tileRuleSets: [...dungeon.ruleSets, ...village.ruleSets],
    prefabs: [...village.prefabs, ...dungeon.prefabs],
    scenes: [village.scene, dungeon.scene],
    npcs: KEEP_NPCS,
  };
  return bundleOf(project, [...village.sheets, dungeon.sheet, dungeon.values, village.values], sheets);
}
