import './toolbar.css';
import { Toolbar } from 'radix-ui';
import { Fragment } from 'react';
import { useEditor } from '../kernel/context.ts';
import { CommandButton } from '../kernel/controls/CommandButton.tsx';

export function ToolBar() {
  const tools = useEditor().contributions.tools.filter(({ hasNoButton }) => !hasNoButton);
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
