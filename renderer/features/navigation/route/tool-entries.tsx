import { Route } from 'lucide-react';
import { CommandButtons } from '../../../kernel/controls/CommandButton.tsx';
import { toolSection } from '../../../kernel/tools/tool-entry.ts';
import { routeTool } from './route-tool.ts';

function RouteOptions() {
  return <CommandButtons ids={['route.saveCheck', 'route.reverse', 'route.clear']} labelled />;
}

export const navigationTools = toolSection(40, [
  { id: 'route', label: 'Route preview', icon: Route, key: 'N', start: routeTool, Options: RouteOptions },
]);
