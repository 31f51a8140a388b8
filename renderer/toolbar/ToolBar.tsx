import './toolbar.css';
import { Toolbar } from 'radix-ui';
import { Fragment } from 'react';
import { useEditorState } from '../editor/context.ts';
import { OVERLAYS } from '../registry/overlays.ts';
import { TOOL_GROUPS, TOOLS } from '../registry/tools.ts';
import { CommandButton } from '../ui/CommandButton.tsx';

export function ToolBar() {
  return (
    <Toolbar.Root className="tool-bar" orientation="vertical" aria-label="Tools">
      {TOOL_GROUPS.map((group, index) => (
        <Fragment key={group[0].id}>
          {index > 0 && <Toolbar.Separator className="tool-line" />}
          {group.map(({ id }) => (
            <Toolbar.Button key={id} asChild>
              <CommandButton id={`tool.${id}`} side="right" />
            </Toolbar.Button>
          ))}
        </Fragment>
      ))}
    </Toolbar.Root>
  );
}

/** The options of the tool in hand, and the switches of the overlays that have an icon. */
export function OptionsBar() {
  const toolId = useEditorState(({ tools }) => tools.getState().toolId);
  const { label, Options } = TOOLS.find(({ id }) => id === toolId) ?? TOOLS[0];
  return (
    <div className="options-bar">
      <strong>{label}</strong>
      <div className="tool-options">{Options && <Options />}</div>
      <div className="button-row">
        {OVERLAYS.map(({ id, toggle }) => toggle?.icon && <CommandButton key={id} id={`overlay.${id}`} />)}
      </div>
    </div>
  );
}
