import { KeyRound, Shuffle, TriangleAlert } from 'lucide-react';
import type { KeyOrder } from '../../../../core/insights/key-order.ts';
import { nameOf } from '../../../../core/scene/references/reference.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { EmptyState } from '../../../ui/layout.tsx';
import { AgentChoice } from '../../navigation/index.ts';
import { NoAnswer, NoGround, NumberMark, Page, PlaceList, type PlaceRow, useAnswer } from '../parts.tsx';
import type { KeyAnswer } from '../queries/key-order.ts';
import { StartFields } from '../StartFields.tsx';
import { openProblems } from './keys-overlay.ts';
import { colorOf, markOf, problemRowOf, rowOf, stepText } from './wording.ts';

function Steps({ order, stageCount }: { order: KeyOrder | null; stageCount: number }) {
  const editor = useEditor();
  const { scenes } = useEditorState(currentProject);
  const sceneName = (id: number) => (scenes.length > 1 ? nameOf(scenes, id) : undefined);
  const rows: PlaceRow[] = [
    ...openProblems(editor).map((problem) => ({
      id: problemRowOf(problem),
      name: problem.message,
      detail: sceneName(problem.sceneId),
      icon: <TriangleAlert className="insight-warning" />,
      place: problem,
    })),
    ...(order?.steps ?? []).map((step) => ({
      id: rowOf(step),
      name: stepText(step),
      detail: sceneName(step.sceneId),
      icon: <NumberMark text={markOf(step)} color={colorOf(step, stageCount) ?? 'var(--map-danger)'} />,
      place: step,
    })),
  ];
  if (rows.length) return <PlaceList label="Order of keys and locks" rows={rows} />;
  if (order?.gaveUp) return <EmptyState icon={Shuffle} title="This level has too many one-way choices to follow" />;
  return (
    <EmptyState icon={KeyRound} title="Nothing is locked from this start">
      Give a shut door a key, and place an item with that name or tag.
    </EmptyState>
  );
}

function Found({ answer }: { answer: KeyAnswer }) {
  return answer.hasGround ? <Steps order={answer.order} stageCount={answer.stageCount} /> : <NoGround />;
}

export function KeysPage() {
  const answer = useAnswer('keyOrder');
  const settings = (
    <>
      <AgentChoice />
      <StartFields />
      <p className="note">
        Yellow ground needs no key. Other ground has the colour of the step that opens it, and striped ground stays
        locked.
      </p>
    </>
  );
  return <Page settings={settings}>{answer ? <Found answer={answer} /> : <NoAnswer />}</Page>;
}
