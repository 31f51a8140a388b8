import './insights.css';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import type { PanelEntry } from '../../kernel/panel.ts';
import { List, ListRow } from '../../ui/List.tsx';
import { showInsight } from './commands.ts';
import { PAGES } from './pages.ts';
import { INSIGHTS_PANEL, insightsView } from './view.ts';

function Insights() {
  const editor = useEditor();
  const insight = useEditorState(() => insightsView(editor).getState().insight);
  const { Content } = PAGES.find(({ id }) => id === insight) ?? PAGES[0];
  return (
    <div className="insights-frame">
      <div className="insights">
        <List label="Views of the level">
          {PAGES.map(({ id, title, icon: Icon }) => (
            <ListRow
              key={id}
              name={title}
              icon={<Icon />}
              selected={id === insight}
              onSelect={() => showInsight(editor, id)}
            />
          ))}
        </List>
        <Content />
      </div>
    </div>
  );
}

export const insightsPanel: PanelEntry = {
  ...INSIGHTS_PANEL,
  order: 105,
  title: 'Insights',
  ownsKeys: true,
  Content: Insights,
};
