import { ArrowLeftRight, BookmarkPlus, BookmarkX, X } from 'lucide-react';
import { menuSection } from '../../../kernel/commands/command.ts';
import { currentAgent, currentProject } from '../../../kernel/view/current.ts';
import { navigationView } from '../view.ts';
import { saveRouteCheck } from './save-route-check.ts';

export const navigationCommands = menuSection('Navigation', 10, [
  {
    id: 'navigation.nextAgent',
    label: 'Next agent type',
    keys: ['Shift+N'],
    duringGesture: true,
    enabled: (editor) => currentProject(editor).agentTypes.length > 1,
    run(editor) {
      const { agentTypes } = currentProject(editor);
      const index = agentTypes.findIndex(({ id }) => id === currentAgent(editor)?.id);
      editor.view.setState({ agentId: agentTypes[(index + 1) % agentTypes.length].id });
    },
  },
  {
    id: 'route.saveCheck',
    label: 'Save route as a check',
    icon: BookmarkPlus,
    enabled: (editor) => Boolean(navigationView(editor).getState().route?.goal),
    run: (editor) => saveRouteCheck(editor, 'reachable'),
  },
  {
    id: 'route.saveClosedCheck',
    label: 'Save route as one that must stay closed',
    icon: BookmarkX,
    enabled: (editor) => Boolean(navigationView(editor).getState().route?.goal),
    run: (editor) => saveRouteCheck(editor, 'unreachable'),
  },
  {
    id: 'route.reverse',
    label: 'Reverse route',
    icon: ArrowLeftRight,
    enabled: (editor) => Boolean(navigationView(editor).getState().route?.goal),
    run: (editor) =>
      navigationView(editor).setState(({ route }) => ({
        route: route?.goal ? { start: route.goal, goal: route.start } : route,
      })),
  },
  {
    id: 'route.clear',
    label: 'Clear route',
    icon: X,
    enabled: (editor) => navigationView(editor).getState().route !== null,
    run(editor) {
      editor.tools.finish();
      navigationView(editor).setState({ route: null });
    },
  },
]);
