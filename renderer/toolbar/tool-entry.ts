import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { PlayBench } from '../play/playback.ts';
import type { Tool } from '../tools/tool.ts';

/** A tool as the window offers it. It gets a button, and the command `tool.ID`. */
export interface ToolEntry {
  id: string;
  label: string;
  icon: LucideIcon;
  key?: string;
  start: Tool<PlayBench>;
  /** It stays in hand when tiles are chosen in the palette. Any other tool gives way to the brush. */
  usesStamp?: boolean;
  /** Selected objects stay selected when it is taken in hand. */
  keepsSelection?: boolean;
  /** Shown above the map while the tool is in hand. */
  Options?: ComponentType;
}
