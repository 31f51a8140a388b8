import './changes.css';
import { GitMerge, Minus, Pencil, Plus, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import type { PanelEntry } from '../../kernel/panel.ts';
import { formatCount } from '../../ui/format.ts';
import { List, ListRow } from '../../ui/List.tsx';
import { EmptyState } from '../../ui/layout.tsx';
import { mergeReport, summaryOf } from './report.ts';
import { visitChange } from './visit-change.ts';

const ICONS = {
  conflict: <TriangleAlert data-conflict />,
  added: <Plus />,
  changed: <Pencil />,
  removed: <Minus />,
};
const ROWS_A_PAGE = 300;

const useReport = () => useEditorState((editor) => mergeReport(editor).getState());

function Changes() {
  const editor = useEditor();
  const { changes, visited } = useReport();
  const [rowCount, setRowCount] = useState(ROWS_A_PAGE);
  if (!changes.length) {
    return (
      <EmptyState icon={GitMerge} title="No changes have come in">
        What a git pull or an updated map brings into the project is listed here.
      </EmptyState>
    );
  }
  return (
    <div className="change-list">
      <List label="Change list" chosen={visited}>
        {[...changes.slice(0, rowCount).entries()].map(([index, change]) => (
          <ListRow
            key={index}
            name={change.message}
            icon={ICONS[change.kind]}
            selected={change === visited}
            onSelect={() => visitChange(editor, change)}
          />
        ))}
        {changes.length > rowCount && (
          <ListRow
            name={`Show more of the other ${formatCount(changes.length - rowCount)}`}
            dimmed
            onSelect={() => setRowCount(rowCount + ROWS_A_PAGE)}
          />
        )}
      </List>
    </div>
  );
}

function ConflictCount() {
  const { length } = useReport().changes.filter(({ kind }) => kind === 'conflict');
  if (!length) return null;
  return (
    <span className="badge" data-tone="warning">
      {formatCount(length)}
    </span>
  );
}

function Summary() {
  const { title, changes } = useReport();
  if (!changes.length) return null;
  return (
    <span className="note change-summary">
      {title}: {summaryOf(changes)}
    </span>
  );
}

export const changesPanel: PanelEntry = {
  id: 'changes',
  order: 95,
  title: 'Changes',
  slot: 'dock',
  Content: Changes,
  Badge: ConflictCount,
  Actions: Summary,
};
