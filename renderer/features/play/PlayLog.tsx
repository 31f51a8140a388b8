import './play.css';
import { ScrollText } from 'lucide-react';
import { memo, useState } from 'react';
import { useEditorState } from '../../kernel/context.ts';
import type { PanelEntry } from '../../kernel/panel.ts';
import { Button } from '../../ui/Button.tsx';
import { EmptyState } from '../../ui/layout.tsx';
import { formatPlayTime } from './npc-looks.ts';
import { playbackOf } from './playback-service.ts';
import type { LogEntry } from './snapshot.ts';

const Line = memo(({ entry: { time, who, text, error, kind } }: { entry: LogEntry }) => (
  <li data-kind={kind}>
    <time>{formatPlayTime(time)}</time>
    <strong>{who}</strong>
    <span>
      {text} {error && <span className="error">{kind === 'order' ? `· Refused. ${error}` : error}</span>}
    </span>
  </li>
));

/** Newest first. It takes the focus so that the keyboard can scroll it. */
export function LogLines({ label, entries }: { label: string; entries: readonly LogEntry[] }) {
  return (
    <div className="play-log" role="log" aria-live="off" aria-label={label} tabIndex={entries.length ? 0 : undefined}>
      <ol>
        {entries.map((entry) => (
          <Line key={entry.id} entry={entry} />
        ))}
      </ol>
    </div>
  );
}

const FILTERS = { all: 'Everything', order: 'Orders', state: 'Transitions', event: 'Events' };

function PlayLog() {
  const [filter, setFilter] = useState('all');
  const [log] = useEditorState((editor) => [playbackOf(editor).getState().log]);
  const entries = log.filter(({ kind }) => filter === 'all' || kind === filter);
  return (
    <div className="play-log-panel">
      <div className="play-log-filters">
        {Object.entries(FILTERS).map(([id, label]) => (
          <Button key={id} tone="quiet" aria-pressed={id === filter} onClick={() => setFilter(id)}>
            {label}
          </Button>
        ))}
      </div>
      {entries.length ? (
        <LogLines label="Logged in play" entries={entries} />
      ) : (
        <EmptyState icon={ScrollText} title="Nothing logged">
          Orders, changes of state and what befalls each NPC are listed here as the game runs.
        </EmptyState>
      )}
    </div>
  );
}

export const playLogPanel: PanelEntry = {
  id: 'playLog',
  order: 140,
  title: 'Play log',
  slot: 'dock',
  Content: PlayLog,
};
