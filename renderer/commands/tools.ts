import { TOOL_GROUPS } from '../registry/tools.ts';
import { menuSection } from './command.ts';

export const toolCommands = TOOL_GROUPS.flatMap((group, index) =>
  menuSection(
    'Tools',
    10 * (index + 1),
    group.map(({ id, label, icon, key }) => ({
      id: `tool.${id}`,
      label,
      icon,
      keys: key ? [key] : [],
      checked: ({ tools }) => tools.getState().toolId === id,
      run: ({ tools }) => tools.choose(id),
    })),
  ),
);
