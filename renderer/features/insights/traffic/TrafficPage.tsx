import { Flame, Footprints, Hourglass, TriangleAlert } from 'lucide-react';
import { useEffect, useMemo } from 'react';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { CommandButton } from '../../../kernel/controls/CommandButton.tsx';
import { currentProject, currentScene } from '../../../kernel/view/current.ts';
import { Keys } from '../../../ui/Button.tsx';
import { EmptyState } from '../../../ui/layout.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import { clockTime } from '../durations.ts';
import { Page, PlaceList, Scale } from '../parts.tsx';
import { cssOf } from '../ramps.ts';
import { insightsView } from '../view.ts';
import { HEAT_RAMPS, type Heat, peakRowOf, peakText, shownHeat } from './heat-picture.ts';
import { type Recording, recordingOf } from './recording.ts';
import { SIMULATED_SECONDS } from './simulator.ts';
import { isStale } from './staleness.ts';

const SHOWN = [
  { value: 'both', label: 'Walked and waited' },
  { value: 'walked', label: 'Walked' },
  { value: 'waited', label: 'Waited' },
] as const;

const LOOKS = {
  walked: { label: 'Times walked over', icon: <Footprints /> },
  waited: { label: 'Seconds waited', icon: <Hourglass /> },
};

function Status({ recording }: { recording: Recording }) {
  const project = useEditorState(currentProject);
  const stale = useMemo(() => isStale(recording.project, project), [recording.project, project]);
  const length = `${clockTime(recording.seconds)} ${recording.source === 'play' ? 'of Play' : 'simulated'}.`;
  return (
    <output className="note insight-status" aria-label="Traffic status" aria-live="off">
      {stale && <TriangleAlert className="insight-warning" />}
      {stale ? `Out of date: the level has been edited. ${length}` : length}
    </output>
  );
}

function Found({ heat: { layers } }: { heat: Heat }) {
  const sceneId = useEditorState((editor) => currentScene(editor).id);
  const rows = layers.flatMap(({ kind, peaks }) =>
    peaks.map((peak, rank) => ({
      id: peakRowOf(kind, rank),
      name: peakText(kind, peak),
      detail: `${Math.round(peak.x)}, ${Math.round(peak.y)}`,
      icon: LOOKS[kind].icon,
      place: { sceneId, x: peak.x, y: peak.y },
    })),
  );
  return (
    <>
      <div className="insight-scales">
        {layers.map(({ kind, top }) => (
          <Scale
            key={kind}
            label={LOOKS[kind].label}
            background={`linear-gradient(90deg, ${HEAT_RAMPS[kind].map(cssOf).join()})`}
            ticks={['0', String(top / 4), String(top)]}
            isTitled
          />
        ))}
      </div>
      <PlaceList label="Busiest places" rows={rows} />
    </>
  );
}

export function TrafficPage() {
  const editor = useEditor();
  useEffect(() => recordingOf(editor).followPlay(), [editor]);
  const { recording, isSimulating } = useEditorState(() => recordingOf(editor).getState());
  const shown = useEditorState(() => insightsView(editor).getState().heat);
  const heat = useEditorState(shownHeat);
  const settings = (
    <>
      <SelectField
        label="Show"
        value={shown}
        options={SHOWN}
        onCommit={(next) => insightsView(editor).setState({ heat: next })}
      />
      <div className="button-row">
        {isSimulating && (
          <progress aria-label="Simulation progress" value={recording?.seconds ?? 0} max={SIMULATED_SECONDS} />
        )}
        <CommandButton id={isSimulating ? 'traffic.cancel' : 'traffic.simulate'} tone="plain" labelled />
        {!isSimulating && <CommandButton id="traffic.clear" />}
      </div>
      {recording && <Status recording={recording} />}
    </>
  );
  return (
    <Page settings={settings}>
      {heat && <Found heat={heat} />}
      {!heat && (recording || isSimulating) && (
        <EmptyState icon={Flame} title={isSimulating ? 'Simulating…' : 'No NPC has been in this scene'} />
      )}
      {!recording && !isSimulating && (
        <EmptyState icon={Flame} title="No traffic yet">
          Simulate ten minutes at full speed, or press <Keys keys="F5" /> and watch the heat gather in Play.
        </EmptyState>
      )}
    </Page>
  );
}
