import type { Box } from '../geometry/box.ts';
import type { TileRuleSet } from './auto-tiles/tile-rules.ts';
import type { CellGrid } from './cells.ts';
import type { WithDismissals } from './dismissals.ts';
import type { ImportRule } from './import-rules.ts';
import type { Layer } from './layers.ts';
import type { NpcRules } from './npcs/behaviours.ts';
import type { Definitions } from './object-types/object-type.ts';
import type { PrefabInstance } from './pieces/instance.ts';
import type { Annotated } from './properties.ts';
import type { Reference } from './references/reference.ts';
import type { SourceLink, SourceRecord } from './source-link.ts';
import type { SpriteSheet } from './sprite-sheets.ts';
import type { Tileset } from './tilesets.ts';

export type { ImportRule };

export interface AreaType {
  /** From 1. Painted cells hold it. */
  id: number;
  name: string;
  /** #rrggbb. */
  color: string;
  /** Of walking one map unit; above zero. */
  cost: number;
}

/** A set of area types, baked apart from the others. Ground outside the set is a wall on it. */
export interface Surface {
  id: number;
  name: string;
  areas: number[];
  /** Passes over solids and doors, as air does. */
  overSolids: boolean;
}

export interface AgentType {
  id: number;
  name: string;
  /** In map units; zero or more. */
  radius: number;
  /** In map units a second. */
  speed: number;
  surfaces: number[];
  /** By area type id, in place of the area type's own cost. */
  costs: Record<number, number>;
  forbiddenAreas: number[];
  /** Keys that it always holds. */
  abilities: string[];
  /** In map units a second, each second. Without one it starts and stops at once. */
  acceleration?: number;
  /** In degrees a second, for boats and cars. Without one it turns at once. */
  turnRate?: number;
  /** How many NPCs can board it. */
  seats?: number;
  spriteSheet?: SpriteSheet;
}

/** Where a scene's point 0, 0 lies in a world, in map units. */
export interface WorldPosition {
  /** The world's name. Each world has coordinates of its own. */
  world: string;
  x: number;
  y: number;
  /** A whole number. Scenes at different depths lie over each other and never touch. */
  depth: number;
}

export interface Scene extends Annotated, WithDismissals {
  id: number;
  name: string;
  /** Where the scene list shows it, with "/" between the levels, as in "towns/indoors". */
  folder?: string;
  /** In map units. The edge is a wall. */
  bounds: Box;
  worldPosition?: WorldPosition;
  /** The scenes that bodies may walk into, across the edge that this one shares with each in their world. */
  joins?: Reference[];
  tileWidth: number;
  tileHeight: number;
  /** #rrggbb or #rrggbbaa. */
  background?: string;
  defaultArea: number;
  /** Of area type ids, on the scene's own grid. */
  paintedAreas: CellGrid;
  /** Bottom first. */
  layers: Layer[];
  /** Bottom first. */
  instances?: PrefabInstance[];
  prefabBases?: PrefabBase[];
  source?: SourceLink;
}

/**
 * A prefab as a scene's instances last took it. Git merges each file alone, so a scene may meet a prefab that changed
 * on another branch. Its base then still tells the instances' overrides from the prefab's changes.
 */
export interface PrefabBase {
  /** A hash of the content, so that two branches agree on it. */
  id: number;
  /** It has the prefab's id. */
  piece: Scene;
}

export interface Variation {
  /** How often random mode picks it, against 1 for others. */
  weight: number;
  piece: Scene;
}

/** Pieces for the brush. What is painted keeps no tie to them. */
export interface SavedStamp {
  id: number;
  name: string;
  /** At least one. */
  variations: Variation[];
}

/** What took the place of a deleted element. A copy, or another branch, may still refer to the old id. */
export interface Replacement {
  kind: 'areaType' | 'surface' | 'agentType';
  id: number;
  by: number;
}

/** The whole document. It is plain data and never changed in place: an edit makes a new one that shares the rest. */
export interface Project extends Annotated, WithDismissals, Definitions {
  name: string;
  tilesets: Tileset[];
  /** The rules of auto-tiling. */
  tileRuleSets?: TileRuleSet[];
  areaTypes: AreaType[];
  /** The area type that prices a link with no cost of its own. A body that is forbidden it takes no such link. */
  linkArea?: number;
  surfaces: Surface[];
  /** The surface that new area types and agent types join, if that is not the first. Read it through `homeSurface`. */
  homeSurface?: number;
  agentTypes: AgentType[];
  scenes: Scene[];
  /** Each is a piece of level. Their ids differ from those of the scenes. */
  prefabs?: Scene[];
  stamps?: SavedStamp[];
  /** Read it through `npcRulesOf`. */
  npcs?: NpcRules;
  /** Oldest first. */
  replacements?: Replacement[];
  /** A file to export to on each save, relative to the project folder. */
  exportOnSave?: string;
  /** The maps and folders that it follows, the rules by which they are read, and what it last took from them. */
  source?: { paths: string[]; rules: ImportRule[]; record?: SourceRecord };
}

/** A project with the bytes of its images, by `ImageRef.path`. A missing image has no entry. */
export interface ProjectBundle {
  project: Project;
  images: ReadonlyMap<string, Uint8Array>;
  /** Plain sentences about what could not be read or looks wrong. */
  warnings: string[];
}
