import { Pause, Play, StepBack, StepForward } from 'lucide-react';
import { Slider } from 'radix-ui';
import { useEffect, useMemo } from 'react';
import { countsAt } from '../../../core/search-lab/replay.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { IconButton } from '../../ui/Button.tsx';
import { formatCount } from '../../ui/format.ts';
import { Figures, Swatch } from '../../ui/layout.tsx';
import { NoticeText } from '../../ui/NoticeText.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { CLOSED, css, OPEN } from './colors.ts';
import { nodeInFocus } from './focus.ts';
import { searchLabOf } from './lab.ts';
import { type Moment, momentOf, play, seek, stepCount, togglePlaying } from './playback.ts';
import { keyOf } from './rows.ts';
import { describeSearch, explainFailure, FAILURE_NAMES, formatScore } from './words.ts';

const SPEEDS = [
  { value: null, label: 'Auto' },
  ...[2, 10, 50, 250, 1000, 10_000, 100_000].map((value) => ({ value, label: `${formatCount(value)}/s` })),
];

const CLOSED_RAMP = `linear-gradient(to right, ${CLOSED.map(css).join()})`;

function ReplayControls() {
  const lab = searchLabOf(useEditor());
  const { shown, step, playing, speed } = useEditorState(() => lab.getState());
  const steps = stepCount(shown);
  useEffect(() => (playing ? play(lab) : undefined), [lab, playing]);
  return (
    <>
      <div className="button-row">
        <IconButton
          icon={StepBack}
          label="Step the search back"
          disabled={!steps}
          onClick={() => seek(lab, step - 1)}
        />
        <IconButton
          icon={playing ? Pause : Play}
          label={playing ? 'Pause the search' : 'Play the search'}
          data-tone="primary"
          disabled={!steps}
          onClick={() => togglePlaying(lab)}
        />
        <IconButton
          icon={StepForward}
          label="Step the search on"
          disabled={!steps}
          onClick={() => seek(lab, step + 1)}
        />
        <SelectField
          label="Replay speed"
          hideLabel
          value={speed}
          options={SPEEDS}
          onCommit={(value) => lab.setState({ speed: value })}
        />
      </div>
      <Slider.Root
        className="lab-scrubber"
        max={steps || 1}
        value={[step]}
        disabled={!steps}
        onValueChange={([value]) => seek(lab, value)}
      >
        <Slider.Track className="lab-track" style={{ background: CLOSED_RAMP }}>
          <span style={{ left: `${(100 * step) / (steps || 1)}%` }} />
        </Slider.Track>
        <Slider.Thumb className="lab-thumb" aria-label="Search step" aria-valuetext={`Step ${step} of ${steps}`} />
      </Slider.Root>
    </>
  );
}

function Counts({ moment: { layout, step } }: { moment: Moment }) {
  const { open, closed } = countsAt(layout, step);
  return (
    <p className="lab-legend">
      <span>
        <Swatch color={css(OPEN)} />
        {formatCount(open)} open
      </span>
      <span>
        <Swatch color={CLOSED_RAMP} />
        {formatCount(closed)} closed
      </span>
      <span className="note">{layout.noun}s</span>
    </p>
  );
}

function Scores({ moment }: { moment: Moment }) {
  const pointer = useEditorState(({ tools }) => tools.getState().pointer?.at);
  const { g, h, f } = nodeInFocus(moment, pointer);
  return <Figures figures={{ 'g, so far': formatScore(g), 'h, to go': formatScore(h), 'f, in all': formatScore(f) }} />;
}

/** The replay's controls, and what it shows at this step. */
export function Player() {
  const { experiment, shown, step, error } = useEditorState((editor) => searchLabOf(editor).getState());
  const moment = useMemo(() => momentOf({ shown, step }), [shown, step]);
  const isCurrent = keyOf(shown?.experiment ?? null) === keyOf(experiment);
  const ending = isCurrent && step === stepCount(shown) ? shown?.measure : undefined;
  return (
    <div className="lab-player">
      <ReplayControls />
      {moment && <Counts moment={moment} />}
      {moment && <Scores moment={moment} />}
      <div role="status">
        {error ? (
          <NoticeText tone="error" title="The search failed" details={[error]} />
        ) : ending && ending.outcome !== 'found' ? (
          <NoticeText tone="warning" title={FAILURE_NAMES[ending.outcome]} details={[explainFailure(ending)]} />
        ) : (
          <p className="note">{isCurrent ? describeSearch(experiment) : 'Searching…'}</p>
        )}
      </div>
    </div>
  );
}
