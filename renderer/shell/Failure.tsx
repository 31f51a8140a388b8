import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { messageOf } from '../kernel/notices.ts';
import { Button } from '../ui/Button.tsx';
import { EmptyState } from '../ui/layout.tsx';

export function Failure({
  title,
  message,
  retry = () => location.reload(),
}: {
  title: string;
  message: string;
  retry?(): void;
}) {
  return (
    <EmptyState icon={TriangleAlert} title={title} action={<Button onClick={retry}>Try again</Button>}>
      {message}
    </EmptyState>
  );
}

/** Keeps an error in one part of the window from breaking the rest, so that the user can still save. */
export class ErrorBoundary extends Component<{ title: string; children: ReactNode }, { message: string | null }> {
  override state: { message: string | null } = { message: null };

  static getDerivedStateFromError(error: unknown) {
    return { message: messageOf(error) };
  }

  override render() {
    const { message } = this.state;
    if (message === null) return this.props.children;
    return <Failure title={this.props.title} message={message} retry={() => this.setState({ message: null })} />;
  }
}
