import { MessageSquare } from 'lucide-react';
import { useEditorState } from '../../kernel/context.ts';
import type { PanelEntry } from '../../kernel/panel.ts';
import { EmptyState, Section } from '../../ui/layout.tsx';
import { NoticeText } from '../../ui/NoticeText.tsx';

function Messages() {
  const log = useEditorState(({ notices }) => notices.getState().log);
  if (!log.length) {
    return (
      <EmptyState icon={MessageSquare} title="No messages">
        What Polku says on opening, saving and exporting is kept here.
      </EmptyState>
    );
  }
  return (
    <Section>
      {log.toReversed().map((notice) => (
        <NoticeText key={notice.id} {...notice} />
      ))}
    </Section>
  );
}

function MessageCount() {
  const count = useEditorState(({ notices }) => notices.getState().log.length);
  return count ? <span className="badge">{count}</span> : null;
}

export const messagesPanel: PanelEntry = {
  id: 'messages',
  order: 150,
  title: 'Messages',
  slot: 'dock',
  Content: Messages,
  Badge: MessageCount,
};
