import { Route } from 'lucide-react';
import type { Journey } from '../../../../core/runtime/types.ts';
import type { AgentType } from '../../../../core/scene/project.ts';
import { useEditor } from '../../../kernel/context.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { Button } from '../../../ui/Button.tsx';
import { formatCount, formatSeconds } from '../../../ui/format.ts';
import { Section } from '../../../ui/layout.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import type { JourneyEnd } from '../queries/journey.ts';
import type { QueryState } from '../use-world-query.ts';
import { type Reveals, SceneLinks } from './SceneLinks.tsx';

function summaryOf(agent: AgentType, endCount: number, { answer, error }: QueryState<Journey>): string {
  if (endCount < 2) return endCount ? 'Now click where it ends.' : 'Click where the journey starts.';
  if (!answer) return error ?? 'Searching…';
  if (answer.status === 'off-mesh') return `One of the two scenes has no ground for ${agent.name}.`;
  if (answer.status === 'unreachable') return `There is no way for ${agent.name}, with doors as they start.`;
  const count = new Set(answer.legs.map(({ scene }) => scene)).size;
  const scenes = count === 1 ? 'one scene' : `${count} scenes`;
  return `${formatCount(Math.round(answer.length))} px through ${scenes}, ${formatSeconds(answer.length / agent.speed)}`;
}

interface JourneySectionProps extends Reveals {
  agent: AgentType | undefined;
  ends: readonly JourneyEnd[] | null;
  journey: QueryState<Journey>;
  onEnds(ends: JourneyEnd[] | null): void;
}

export function JourneySection({ agent, ends, journey, onEnds, onReveal }: JourneySectionProps) {
  const editor = useEditor();
  if (!agent) return null;
  const { agentTypes, scenes } = currentProject(editor);
  const legs = (journey.answer?.legs ?? []).map(({ scene: name, teleport, edge }, index) => ({
    id: scenes.find((scene) => scene.name === name)?.id ?? -1,
    key: String(index),
    name,
    detail: edge ? `${edge} edge` : teleport === '' ? 'teleport' : teleport,
  }));
  return (
    <Section>
      <SelectField
        label="Agent type"
        value={agent.id}
        options={agentTypes.map(({ id, name }) => ({ value: id, label: name }))}
        onCommit={(agentId) => editor.view.setState({ agentId })}
      />
      <Button icon={Route} tone={ends ? 'primary' : 'plain'} onClick={() => onEnds(ends ? null : [])}>
        {ends ? 'End the preview' : 'Preview a journey'}
      </Button>
      {ends && (
        <p role="status" aria-label="Journey summary">
          {summaryOf(agent, ends.length, journey)}
        </p>
      )}
      <SceneLinks label="Legs of the journey" links={legs} onReveal={onReveal} />
    </Section>
  );
}
