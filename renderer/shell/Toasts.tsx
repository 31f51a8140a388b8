import './toasts.css';
import { X } from 'lucide-react';
import { Toast } from 'radix-ui';
import { useEditor, useEditorState } from '../kernel/context.ts';
import { NoticeText } from '../ui/NoticeText.tsx';

/** An error stays until it is dismissed. */
const MILLISECONDS_SHOWN = { success: 4000, warning: 8000, error: Infinity };
const MAX_DETAILS = 3;

export function Toasts() {
  const { notices } = useEditor();
  const shown = useEditorState(() => notices.getState().notices);
  return (
    <Toast.Provider>
      {shown.map((notice) => {
        const more = notice.details.length - MAX_DETAILS;
        const details =
          more > 0 ? [...notice.details.slice(0, MAX_DETAILS), `${more} more in the Messages panel.`] : notice.details;
        return (
          <Toast.Root
            key={notice.id}
            className="toast"
            duration={MILLISECONDS_SHOWN[notice.tone]}
            onOpenChange={() => notices.dismiss(notice.id)}
          >
            <NoticeText {...notice} details={details} />
            <Toast.Close className="icon-button" aria-label="Dismiss">
              <X />
            </Toast.Close>
          </Toast.Root>
        );
      })}
      <Toast.Viewport className="toasts" />
    </Toast.Provider>
  );
}
