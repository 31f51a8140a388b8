import type { ComponentType } from 'react';
import type { Command } from './commands/command.ts';
import type { Editor } from './editor.ts';
import type { Overlay } from './overlays/overlay.ts';
import type { PanelEntry } from './panel.ts';
import type { MapHandle } from './tools/tool.ts';
import type { ToolEntry } from './tools/tool-entry.ts';

/** Something that several features add to one list. Lower numbers come first. Leave gaps for later features. */
export interface Ordered {
  order: number;
}

/** A page of the Properties panel, which shows the first that applies. */
export interface Inspector extends Ordered {
  applies(editor: Editor): boolean;
  Content: ComponentType;
}

/** A tab of the project settings. */
export interface SettingsPage extends Ordered {
  id: string;
  title: string;
  Content: ComponentType;
}

/** A small control outside the panels. One on the map has the class `map-widget` and positions itself. */
export interface Widget extends Ordered {
  id: string;
  location: 'map' | 'title-bar' | 'status-bar';
  Content: ComponentType;
}

/** The lists that features add to. */
export interface Contributions {
  commands: readonly Command[];
  tools: readonly ToolEntry[];
  mapHandles: readonly MapHandle[];
  overlays: readonly Overlay[];
  panels: readonly PanelEntry[];
  inspectors: readonly Inspector[];
  settingsPages: readonly SettingsPage[];
  widgets: readonly Widget[];
}

/** What one folder of `features/` adds to the editor. */
export interface Feature extends Partial<Contributions> {
  /** Runs once, before a project opens. Start listeners and background work here. */
  start?(editor: Editor): void;
}

const sorted = <Item extends Ordered>(items: Item[]) => items.sort((a, b) => a.order - b.order);

/** Joins the lists of all features. Items of equal rank keep the order of their features. */
export function combineFeatures(features: readonly Feature[]): Contributions {
  return {
    commands: features.flatMap(({ commands = [] }) => commands),
    tools: features.flatMap(({ tools = [] }) => tools).sort((a, b) => a.section - b.section),
    mapHandles: features.flatMap(({ mapHandles = [] }) => mapHandles),
    overlays: sorted(features.flatMap(({ overlays = [] }) => overlays)),
    panels: sorted(features.flatMap(({ panels = [] }) => panels)),
    inspectors: sorted(features.flatMap(({ inspectors = [] }) => inspectors)),
    settingsPages: sorted(features.flatMap(({ settingsPages = [] }) => settingsPages)),
    widgets: sorted(features.flatMap(({ widgets = [] }) => widgets)),
  };
}
