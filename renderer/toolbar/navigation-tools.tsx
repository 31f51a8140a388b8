import { Route } from 'lucide-react';
import { routeTool } from '../tools/route.ts';
import { CommandButtons } from '../ui/CommandButton.tsx';
import type { ToolEntry } from './tool-entry.ts';

function RouteOptions() {
  return <CommandButtons ids={['route.saveCheck', 'route.reverse', 'route.clear']} labelled />;
}

export const navigationTools: ToolEntry[] = [
  { id: 'route', label: 'Route preview', icon: Route, key: 'N', start: routeTool, Options: RouteOptions },
];
