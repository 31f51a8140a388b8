import { Footprints } from 'lucide-react';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import type { Editor } from '../../../kernel/editor.ts';
import { currentAgent, currentScene } from '../../../kernel/view/current.ts';
import { CheckboxField } from '../../../ui/fields.tsx';
import { formatSeconds } from '../../../ui/format.ts';
import { EmptyState } from '../../../ui/layout.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import { AgentChoice } from '../../navigation/index.ts';
import { answersOf } from '../answers.ts';
import { shortDuration } from '../durations.ts';
import { NoAnswer, NoGround, Page, PlaceList, Scale, useAnswer } from '../parts.tsx';
import type { ReachAnswer } from '../queries/reach.ts';
import { bandColors, cssOf } from '../ramps.ts';
import { StartFields } from '../StartFields.tsx';
import { insightsView } from '../view.ts';

const INTERVALS = [
  { value: null, label: 'Fit the scene' },
  ...[0.5, 1, 2, 5, 10, 30, 60].map((value) => ({ value, label: `Every ${shortDuration(value)}` })),
];

const timeText = (seconds: number) => (seconds === Infinity ? 'out of reach' : formatSeconds(seconds));

function timeUnderPointer(editor: Editor): string {
  const [found, at] = [answersOf(editor).getState().reach?.found, editor.tools.getState().pointer?.at];
  if (!found || !at) return '–';
  const { left, top, pixel, width } = found.picture;
  const [column, row] = [Math.floor((at.x - left) / pixel), Math.floor((at.y - top) / pixel)];
  const length = column >= 0 && column < width ? found.lengths[row * width + column] : Number.NaN;
  return length >= 0 ? formatSeconds(length / found.speed) : '–';
}

function PointerTime() {
  return (
    <output aria-label="Time to the pointer" aria-live="off">
      {useEditorState(timeUnderPointer)}
    </output>
  );
}

function Found({ found: { bands, interval, longest, places } }: { found: NonNullable<ReachAnswer['found']> }) {
  const sceneId = useEditorState((editor) => currentScene(editor).id);
  const stops = bandColors(bands).map((color, band) => `${cssOf(color)} 0 ${(100 * (band + 1)) / bands}%`);
  const ticks = Array.from({ length: bands }, (_, band) => String(Number((band * interval).toFixed(1))));
  const rows = places.map(({ id, name, kind, x, y, seconds }) => ({
    id: `place ${id}`,
    name: name || `Unnamed ${kind}`,
    detail: timeText(seconds),
    place: { sceneId, x, y },
  }));
  return (
    <>
      <Scale
        label="Walking time in seconds"
        background={`linear-gradient(90deg, ${stops.join()})`}
        ticks={[...ticks, 's']}
      />
      <p className="insight-summary">
        <span>
          Furthest <output aria-label="Longest walk">{formatSeconds(longest)}</output>
        </span>
        <span>
          Pointer <PointerTime />
        </span>
        <span className="insight-stripes">Out of reach</span>
      </p>
      {rows.length ? (
        <PlaceList label="Walking times" rows={rows} />
      ) : (
        <EmptyState icon={Footprints} title="Spawns, items and teleports are timed here" />
      )}
    </>
  );
}

export function ReachPage() {
  const view = insightsView(useEditor());
  const { opensDoors, interval } = useEditorState(view.getState);
  const canMove = useEditorState((editor) => currentAgent(editor)?.speed !== 0);
  const answer = useAnswer('reach');
  const settings = (
    <>
      <AgentChoice />
      <StartFields />
      <SelectField
        label="Contours"
        value={interval}
        options={INTERVALS}
        onCommit={(next) => view.setState({ interval: next })}
      />
      <CheckboxField label="All unlocked" value={opensDoors} onCommit={(next) => view.setState({ opensDoors: next })} />
    </>
  );
  return (
    <Page settings={settings}>
      {!answer && <NoAnswer />}
      {answer?.found && <Found found={answer.found} />}
      {answer &&
        !answer.found &&
        (canMove ? <NoGround /> : <EmptyState icon={Footprints} title="This body has a speed of 0" />)}
    </Page>
  );
}
