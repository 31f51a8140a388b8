import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';

/** Long work under way, for the status bar. */
export function Activity({ text, children }: { text: string; children?: ReactNode }) {
  return (
    <span className="status-item status-activity">
      <LoaderCircle />
      {text}…{children}
    </span>
  );
}
