import './search-lab.css';
import { FlaskConical } from 'lucide-react';
import { useEffect } from 'react';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import type { PanelEntry } from '../../kernel/panel.ts';
import { Keys } from '../../ui/Button.tsx';
import { EmptyState } from '../../ui/layout.tsx';
import { navigationView } from '../navigation/index.ts';
import { followRoute } from './follow-route.ts';
import { searchLabOf } from './lab.ts';
import { Player } from './Player.tsx';
import { ResultTable } from './ResultTable.tsx';
import { Settings } from './Settings.tsx';

function SearchLab() {
  const editor = useEditor();
  const hasRoute = useEditorState((editor) => Boolean(navigationView(editor).getState().route?.goal));
  useEffect(() => {
    const autoplay = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    return followRoute(editor, editor.workers.live.client(), searchLabOf(editor), autoplay);
  }, [editor]);
  if (!hasRoute) {
    return (
      <EmptyState icon={FlaskConical} title="No route to search for">
        Press <Keys keys="N" />, then click a start and a goal. The lab replays how A* and four other searches find the
        way.
      </EmptyState>
    );
  }
  return (
    <div className="lab-frame">
      <div className="lab">
        <Settings />
        <Player />
        <ResultTable />
      </div>
    </div>
  );
}

export const searchLabPanel: PanelEntry = {
  id: 'search-lab',
  order: 110,
  title: 'Search lab',
  slot: 'dock',
  Content: SearchLab,
};
