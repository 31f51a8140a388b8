import './play.css';
import { Moon, Sun } from 'lucide-react';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { CommandButton } from '../../kernel/controls/CommandButton.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { formatHour, formatPlayTime } from './npc-looks.ts';
import { SPEEDS } from './playback.ts';
import { playbackOf } from './playback-service.ts';

const SPEED_OPTIONS = SPEEDS.map((value) => ({ value, label: `${value}×` }));

export function PlayControls() {
  const play = playbackOf(useEditor());
  const [mode, speed] = useEditorState(() => [play.getState().mode, play.getState().speed] as const);
  return (
    <div className="play-controls" data-mode={mode}>
      <CommandButton id={mode === 'playing' ? 'play.pause' : 'play.play'} labelled />
      <CommandButton id="play.step" />
      <CommandButton id="play.reset" />
      <SelectField
        label="Play speed"
        hideLabel
        value={speed}
        options={SPEED_OPTIONS}
        onCommit={(next) => play.setState({ speed: next })}
      />
    </div>
  );
}

/** Frames the map while a game runs, and shows its clocks. */
export function PlayClock() {
  const [mode, report] = useEditorState(
    (editor) => [playbackOf(editor).getState().mode, playbackOf(editor).getState().report] as const,
  );
  if (mode === 'stopped') return null;
  return (
    <>
      <div className="play-frame" data-mode={mode} />
      <div className="map-widget play-clock" data-mode={mode}>
        <strong>{!report ? 'Starting…' : mode === 'playing' ? 'Playing' : 'Paused'}</strong>
        {report && (
          <>
            <span role="timer" aria-label="Play time">
              {formatPlayTime(report.time)}
            </span>
            {report.hour >= 6 && report.hour < 20 ? <Sun /> : <Moon />}
            <span role="timer" aria-label="Time of day">
              {formatHour(report.hour)}
            </span>
          </>
        )}
      </div>
    </>
  );
}
