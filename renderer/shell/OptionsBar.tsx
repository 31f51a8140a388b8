import './options-bar.css';
import { ChevronsDown, ChevronsUp } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useEditor, useEditorState } from '../kernel/context.ts';
import { CommandButton } from '../kernel/controls/CommandButton.tsx';
import { isInPopup } from '../kernel/focus.ts';
import { activeTool } from '../kernel/tools/tool-entry.ts';
import { IconButton } from '../ui/Button.tsx';
import { useOverflow } from '../ui/use-overflow.ts';

/** Whether the options have wrapped past the bar's one row. */
const hasMoreRows = ({ offsetHeight, parentElement }: HTMLElement) => offsetHeight > (parentElement?.offsetHeight ?? 0);

/** Options that do not fit wrap out of sight. A button drops them down over the map, and so does the Tab key. */
function ToolOptions({ children }: { children: ReactNode }) {
  const [rows, overflows] = useOverflow(hasMoreRows);
  const [isWanted, setWanted] = useState(false);
  const isOpen = isWanted && overflows;
  useEffect(() => {
    if (!isOpen) return undefined;
    const close = (event: Event) =>
      isInPopup(event) || (event.target instanceof Element && event.target.closest('.options-bar')) || setWanted(false);
    window.addEventListener('pointerdown', close, { capture: true });
    return () => window.removeEventListener('pointerdown', close, { capture: true });
  }, [isOpen]);
  return (
    <>
      <div
        className="tool-options"
        data-open={isOpen}
        onFocusCapture={({ target, currentTarget }) =>
          target.getBoundingClientRect().top >= currentTarget.getBoundingClientRect().bottom && setWanted(true)
        }
      >
        <div ref={rows} className="tool-option-rows">
          {children}
        </div>
      </div>
      {overflows && (
        <IconButton
          icon={isOpen ? ChevronsUp : ChevronsDown}
          label="More options"
          aria-expanded={isOpen}
          onClick={() => setWanted(!isOpen)}
        />
      )}
    </>
  );
}

/** The options of the active tool, and the switches of the overlays that have an icon. */
export function OptionsBar() {
  const { overlays } = useEditor().contributions;
  const { id, label, Options } = useEditorState(activeTool);
  return (
    <div className="options-bar">
      <strong>{label}</strong>
      <ToolOptions key={id}>{Options && <Options />}</ToolOptions>
      <div className="button-row">
        {overlays.map(({ id, toggle }) => toggle?.icon && <CommandButton key={id} id={`overlay.${id}`} />)}
      </div>
    </div>
  );
}
