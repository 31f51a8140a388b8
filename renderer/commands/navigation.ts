import { ArrowLeftRight, BookmarkPlus, BookmarkX, X } from 'lucide-react';
import { currentAgent, currentProject } from '../document/current.ts';
import { saveRouteCheck } from '../tools/save-route-check.ts';
import { menuSection } from './command.ts';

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
    enabled: ({ view }) => Boolean(view.getState().route?.goal),
    run: (editor) => saveRouteCheck(editor, 'reachable'),
  },
  {
    id: 'route.saveClosedCheck',
    label: 'Save route as one that must stay closed',
    icon: BookmarkX,
    enabled: ({ view }) => Boolean(view.getState().route?.goal),
    run: (editor) => saveRouteCheck(editor, 'unreachable'),
  },
  {
    id: 'route.reverse',
    label: 'Reverse route',
    icon: ArrowLeftRight,
    enabled: ({ view }) => Boolean(view.getState().route?.goal),
    run: ({ view }) =>
      view.setState(({ route }) => ({ route: route?.goal ? { start: route.goal, goal: route.start } : route })),
  },
  {
    id: 'route.clear',
    label: 'Clear route',
    icon: X,
    enabled: ({ view }) => view.getState().route !== null,
    run({ view, tools }) {
      tools.cancel();
      view.setState({ route: null });
    },
  },
]);
