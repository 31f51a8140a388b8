import { CircleCheck, RouteOff } from 'lucide-react';
import type { ChokePoints } from '../../../../core/insights/chokes/choke-points.ts';
import { useEditorState } from '../../../kernel/context.ts';
import { currentProject, currentScene } from '../../../kernel/view/current.ts';
import { formatCount } from '../../../ui/format.ts';
import { EmptyState } from '../../../ui/layout.tsx';
import { AgentChoice } from '../../navigation/index.ts';
import { NoAnswer, NumberMark, Page, PlaceList, useAnswer } from '../parts.tsx';
import { chokeColor } from './chokes-overlay.ts';
import { rowOf, shareText, stopsText, widthText } from './wording.ts';

function methodText({ routeCount, places, isScattered }: ChokePoints): string {
  const ends = isScattered
    ? 'points spread over the ground, since this body can walk between no two spawns, items or teleports'
    : 'spawns, items, teleports and entrances';
  return `From ${formatCount(routeCount)} routes between ${formatCount(places)} ${ends}. Every door is open.`;
}

function Found({ found: { chokes, routeCount } }: { found: ChokePoints }) {
  const project = useEditorState(currentProject);
  const sceneId = useEditorState((editor) => currentScene(editor).id);
  if (!routeCount) return <EmptyState icon={RouteOff} title="This body has nowhere to walk here" />;
  if (!chokes.length) {
    return (
      <EmptyState icon={CircleCheck} title="No choke points">
        No narrow gap carries more than a few of the routes.
      </EmptyState>
    );
  }
  const rows = chokes.map((choke, index) => ({
    id: rowOf(choke),
    name: `${shareText(choke)} · ${widthText(choke)}`,
    detail: stopsText(choke, project),
    icon: <NumberMark text={String(index + 1)} color={`var(--map-${chokeColor(choke)})`} />,
    place: { sceneId, x: choke.x, y: choke.y },
  }));
  return <PlaceList label="Choke point list" rows={rows} />;
}

export function ChokesPage() {
  const found = useAnswer('chokePoints');
  const settings = (
    <>
      <AgentChoice />
      {found && found.routeCount > 0 && <p className="note">{methodText(found)}</p>}
    </>
  );
  return <Page settings={settings}>{found ? <Found found={found} /> : <NoAnswer />}</Page>;
}
