import type { Feature } from '../../kernel/feature.ts';
import { typeCommands } from './commands.ts';
import { typesPanel } from './TypesPanel.tsx';

/** Defining types and enums, and their palette. The objects feature places their objects and edits the values. */
export const objectTypesFeature: Feature = { commands: typeCommands, panels: [typesPanel] };
