import './toolbar.css';
import { Toolbar } from 'radix-ui';
import { Fragment } from 'react';
import { useEditor, useEditorState } from '../kernel/context.ts';
import { CommandButton } from '../kernel/controls/CommandButton.tsx';
import { activeTool } from '../kernel/tools/tool-entry.ts';

export function ToolBar() {
  const { tools } = useEditor().contributions;
  return (
    <Toolbar.Root className="tool-bar" orientation="vertical" aria-label="Tools">
      {tools.map(({ id, section }, index) => (
        <Fragment key={id}>
          {index > 0 && tools[index - 1].section !== section && <Toolbar.Separator className="tool-line" />}
          <Toolbar.Button asChild>
            <CommandButton id={`tool.${id}`} side="right" />
          </Toolbar.Button>
        </Fragment>
      ))}
    </Toolbar.Root>
  );
}

/** The options of the active tool, and the switches of the overlays that have an icon. */
export function OptionsBar() {
  const { overlays } = useEditor().contributions;
  const { label, Options } = useEditorState(activeTool);
  return (
    <div className="options-bar">
      <strong>{label}</strong>
      <div className="tool-options">{Options && <Options />}</div>
      <div className="button-row">
        {overlays.map(({ id, toggle }) => toggle?.icon && <CommandButton key={id} id={`overlay.${id}`} />)}
      </div>
    </div>
  );
}
