import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Editor } from '../editor.ts';
import type { EditorStores } from '../view/current.ts';
import type { Tool } from './tool.ts';

/** A tool as the window offers it. It gets a button, and the command `tool.ID`. */
export interface ToolEntry {
  id: string;
  label: string;
  icon: LucideIcon;
  key?: string;
  /** The tool bar is sorted by section, lowest first, with a separator between sections. */
  section: number;
  start: Tool;
  /** It is taken from a panel, the Tools menu or its key, and is left out of the tool bar. */
  hasNoButton?: boolean;
  /** The tool stays active when the user picks tiles in the palette. Other tools switch to the brush. */
  usesStamp?: boolean;
  /** Selected objects stay selected when the tool is activated. */
  keepsSelection?: boolean;
  /** For a brush: changes its size, which is in cells. */
  resize?(editor: EditorStores, change: (size: number) => number): void;
  /** Shown above the map while the tool is active. */
  Options?: ComponentType;
}

export function toolSection(section: number, tools: Omit<ToolEntry, 'section'>[]): ToolEntry[] {
  return tools.map((tool) => ({ ...tool, section }));
}

export function activeTool({ tools, contributions }: Editor): ToolEntry {
  return contributions.tools.find(({ id }) => id === tools.getState().toolId) ?? contributions.tools[0];
}
