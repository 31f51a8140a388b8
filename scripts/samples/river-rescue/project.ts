import { AREA, newAgentType, newProject, SURFACE } from '../../../core/scene/defaults.ts';
import type { AgentType, ProjectBundle, Surface } from '../../../core/scene/project.ts';
import { lanternType } from '../lantern.ts';
import { characterType } from '../object-types.ts';
import { bundleOf } from '../sheet.ts';
import { RESCUE_NPCS } from './npcs.ts';
import { riverTypes } from './object-types.ts';
import { buildRiver, MEDIC } from './river.ts';
import { drawSprites } from './sprites.ts';

/** A surface keeps the whole truck between the kerbs, where a forbidden area would hold only its centre. */
const STREET: Surface = { id: 4, name: 'street', areas: [AREA.road], overSolids: false };

const AGENT_TYPES: AgentType[] = [
  { ...newAgentType(1, 'firefighter', 4), speed: 50, costs: { [AREA.bank]: 1.5, [AREA.shore]: 3 } },
  { ...newAgentType(2, 'truck', 12, STREET.id), speed: 100, acceleration: 70, turnRate: 140, seats: 3 },
  { ...newAgentType(3, 'boat', 9, SURFACE.water), speed: 55, acceleration: 40, turnRate: 120, seats: 2 },
  { ...newAgentType(4, 'drone', 5, SURFACE.air), speed: 110, acceleration: 200 },
  { ...newAgentType(5, 'swimmer', 4), speed: 8, surfaces: [SURFACE.water, SURFACE.land] },
];

export function buildRiverRescue(): ProjectBundle {
  const { scene, sheets, stamps, tileRuleSets, prefabs } = buildRiver();
  const blank = newProject('River rescue', [scene]);
  const surfaces = [...blank.surfaces, STREET];
  const drawn = drawSprites();
  const { firefighter, truck, boat, drone, swimmer } = drawn.sprites;
  const agentTypes = [firefighter, truck, boat, drone, swimmer].map((spriteSheet, index) => ({
    ...AGENT_TYPES[index],
    spriteSheet,
  }));
  const { objectTypes: things, enums } = riverTypes(stamps, drawn.sheets);
  const objectTypes = [...things, lanternType(drawn.sheets), characterType(MEDIC, drawn.sprites.medic)];
  const definitions = { surfaces, agentTypes, objectTypes, enums, tileRuleSets, prefabs };
  return bundleOf({ ...blank, ...definitions, npcs: RESCUE_NPCS }, sheets, drawn.sheets);
}
