import { Button, type ButtonProps, IconButton, type IconButtonProps, Tooltip } from '../../ui/Button.tsx';
import { commandById, runCommand } from '../commands/command.ts';
import { describeCommand } from '../commands/menus.ts';
import { useEditor, useEditorState } from '../context.ts';

interface Props extends Pick<IconButtonProps, 'side'>, Pick<ButtonProps, 'tone'> {
  /** The command's id. */
  id: string;
  /** Shows the label beside the icon. */
  labelled?: boolean;
}

/** A button that takes its icon, name, keys and state from a command. */
export function CommandButton({ id, labelled, side, tone = 'quiet', ...rest }: Props) {
  const editor = useEditor();
  const command = commandById(editor, id);
  const { label, keys, enabled, checked } = useEditorState(() => describeCommand(editor, command));
  const shared = { ...rest, disabled: !enabled, onClick: () => runCommand(editor, command) };
  if (command.icon && !labelled) {
    return <IconButton icon={command.icon} label={label} keys={keys} side={side} pressed={checked} {...shared} />;
  }
  const button = (
    <Button icon={command.icon} tone={tone} aria-pressed={checked} {...shared}>
      {label}
    </Button>
  );
  return keys ? (
    <Tooltip label={label} keys={keys} side={side}>
      {button}
    </Tooltip>
  ) : (
    button
  );
}

export function CommandButtons({ ids, labelled }: { ids: readonly string[]; labelled?: boolean }) {
  return (
    <div className="button-row">
      {ids.map((id) => (
        <CommandButton key={id} id={id} labelled={labelled} />
      ))}
    </div>
  );
}
