// What the four pages of the panel share.
import { LoaderCircle, MapPinOff } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { formatCount } from '../../ui/format.ts';
import { List, ListRow } from '../../ui/List.tsx';
import { EmptyState } from '../../ui/layout.tsx';
import { NoticeText } from '../../ui/NoticeText.tsx';
import { navigationView } from '../navigation/index.ts';
import { answersOf, followQuery } from './answers.ts';
import type { InsightQueries } from './queries/index.ts';
import { insightsView, type ScenePoint, visit } from './view.ts';

/** A longer list would make each answer slow to show. */
const MOST_ROWS = 200;

/** The query is asked only while a page that uses it is shown. */
export function useAnswer<Name extends keyof InsightQueries>(name: Name) {
  const editor = useEditor();
  useEffect(() => followQuery(editor, name), [editor, name]);
  return useEditorState(() => answersOf(editor).getState()[name]);
}

function Progress() {
  const progress = useEditorState((editor) => answersOf(editor).getState().progress);
  return progress !== null && <progress className="insight-busy" aria-label="Progress" value={progress} />;
}

export function Page({ settings, children }: { settings: ReactNode; children: ReactNode }) {
  return (
    <>
      <div className="insight-settings">{settings}</div>
      <div className="insight-results">
        <Progress />
        {children}
      </div>
    </>
  );
}

/** Stands in for an answer that has not come. */
export function NoAnswer() {
  const error = useEditorState((editor) => answersOf(editor).getState().error);
  const isCancelled = useEditorState((editor) => navigationView(editor).getState().bakeCancelled);
  if (error) return <NoticeText tone="error" title="This could not be worked out" details={[error]} />;
  return <EmptyState icon={LoaderCircle} title={isCancelled ? 'Waiting for baking to resume' : 'Working…'} />;
}

export function NoGround() {
  return (
    <EmptyState icon={MapPinOff} title="This body cannot stand at the start">
      Drag the start onto its ground, or choose another agent type.
    </EmptyState>
  );
}

export interface PlaceRow {
  id: string;
  name: string;
  detail?: string;
  icon?: ReactNode;
  place: ScenePoint;
}

/** Choosing a row shows its place on the map. */
export function PlaceList({ label, rows }: { label: string; rows: readonly PlaceRow[] }) {
  const editor = useEditor();
  const visited = useEditorState(() => insightsView(editor).getState().visited);
  return (
    <List label={label} chosen={visited}>
      {rows.slice(0, MOST_ROWS).map(({ id, name, detail, icon, place }) => (
        <ListRow
          key={id}
          name={name}
          title={[name, detail].filter(Boolean).join(' · ')}
          detail={detail}
          icon={icon}
          selected={id === visited}
          onSelect={() => visit(editor, id, place)}
        />
      ))}
      {rows.length > MOST_ROWS && <li className="note">and {formatCount(rows.length - MOST_ROWS)} more</li>}
    </List>
  );
}

interface ScaleProps {
  label: string;
  isTitled?: boolean;
  background: string;
  /** Spread evenly from one end to the other. */
  ticks: readonly string[];
}

/** A strip of colour. */
export function Scale({ label, isTitled, background, ticks }: ScaleProps) {
  return (
    <figure className="insight-scale" aria-label={label}>
      {isTitled && <p className="note">{label}</p>}
      <div style={{ background }} />
      <figcaption>
        {[...ticks.entries()].map(([place, tick]) => (
          <span key={place}>{tick}</span>
        ))}
      </figcaption>
    </figure>
  );
}

/** The number that a row has on the map too. */
export function NumberMark({ text, color }: { text: string; color: string }) {
  return (
    <span className="insight-mark" style={{ borderColor: color }}>
      {text}
    </span>
  );
}
