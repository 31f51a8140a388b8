import * as z from 'zod';
import { CONDITIONS } from '../../../scene/import-rules.ts';
import type { AgentType, AreaType, ImportRule, Project, Replacement, Surface } from '../../../scene/project.ts';
import { FORMAT_VERSION } from '../migrations.ts';
import { tileRuleSet } from './auto-tiles.ts';
import { dismissed } from './dismissals.ts';
import { byNumber, color, cost, fields, flag, id, list, radius } from './fields.ts';
import { npcRules } from './npcs.ts';
import { enumType, objectType } from './object-types.ts';
import { prefabs, stamps } from './pieces.ts';
import { annotated, json } from './properties.ts';
import { spriteSheet } from './sprite-sheets.ts';
import { tileset } from './tilesets.ts';

/** A project with the paths of its scenes' files in place of its scenes. */
export type ProjectFile = Omit<Project, 'scenes'> & { polku: typeof FORMAT_VERSION; scenes: string[] };

const conditions = Object.fromEntries(CONDITIONS.map((name) => [name, json.optional()]));

/** The import checks the conditions and fields, so that a faulty rule does not keep a project from opening. */
export const importRule: z.ZodType<ImportRule> = z.codec(
  z.object({ ...conditions, is: z.string(), keepOwn: z.boolean().optional() }).catchall(json.optional()),
  z.custom<ImportRule>(),
  {
    decode: (rule) => rule,
    // The fields of its kind are sorted, so that the same rule gives the same bytes.
    encode: (rule) => ({
      ...Object.fromEntries(Object.entries(rule).sort(([a], [b]) => (a < b ? -1 : 1))),
      is: rule.is,
    }),
  },
);

/** In cells and in a pack, 0 stands for no area type and for any surface. */
const idFromOne = id.min(1);

const areaType = fields<AreaType>({ id: idFromOne, name: z.string(), color, cost });

const surface = fields<Surface>({ id: idFromOne, name: z.string(), areas: z.array(id), overSolids: flag(false) });

const agentType = fields<AgentType>({
  id,
  name: z.string(),
  radius,
  speed: z.number().min(0),
  surfaces: z.array(id),
  costs: byNumber(cost),
  forbiddenAreas: list(id),
  abilities: list(z.string()),
  acceleration: z.number().positive().optional(),
  turnRate: z.number().positive().optional(),
  seats: z.uint32().optional(),
  spriteSheet: spriteSheet.optional(),
});

const replacement = fields<Replacement>({ kind: z.enum(['areaType', 'surface', 'agentType']), id, by: id });

export const projectFile = fields<ProjectFile>({
  polku: z.literal(FORMAT_VERSION).describe('The version of the format.'),
  name: z.string(),
  scenes: z.array(z.string().regex(/^scenes\/[^/\\]+\.json$/, 'expected a path such as scenes/cellar.json')),
  exportOnSave: z.string().optional(),
  source: fields<Omit<NonNullable<Project['source']>, 'record'>>({
    paths: z.array(z.string()),
    rules: list(importRule),
  }).optional(),
  areaTypes: z.array(areaType).min(1),
  linkArea: id.optional(),
  surfaces: z.array(surface).min(1),
  homeSurface: id.optional(),
  agentTypes: z.array(agentType),
  objectTypes: z.array(objectType).optional(),
  enums: z.array(enumType).optional(),
  replacements: z.array(replacement).optional(),
  dismissed,
  npcs: npcRules.optional(),
  tilesets: list(tileset),
  prefabs: prefabs.optional(),
  stamps: stamps.optional(),
  tileRuleSets: z.array(tileRuleSet).optional(),
  ...annotated,
});
