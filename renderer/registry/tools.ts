import { navigationTools } from '../toolbar/navigation-tools.tsx';
import { npcTools } from '../toolbar/npc-tools.tsx';
import { objectTools } from '../toolbar/object-tools.tsx';
import { shapeTools } from '../toolbar/shape-tools.tsx';
import { tileTools } from '../toolbar/tile-tools.tsx';
import type { ToolEntry } from '../toolbar/tool-entry.ts';

/** The tool bar, top to bottom. The first tool starts in hand. */
export const TOOL_GROUPS: readonly ToolEntry[][] = [
  tileTools,
  shapeTools,
  objectTools,
  [...navigationTools, ...npcTools],
];

export const TOOLS = TOOL_GROUPS.flat();
