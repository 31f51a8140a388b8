import { Route } from 'lucide-react';
import { routeTool } from '../tools/route.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import type { ToolEntry } from './tool-entry.ts';

function RouteOptions() {
  return (
    <div className="button-row">
      <CommandButton id="route.saveCheck" labelled />
      <CommandButton id="route.reverse" labelled />
      <CommandButton id="route.clear" labelled />
    </div>
  );
}

export const navigationTools: ToolEntry[] = [
  { id: 'route', label: 'Route preview', icon: Route, key: 'N', start: routeTool, Options: RouteOptions },
];
