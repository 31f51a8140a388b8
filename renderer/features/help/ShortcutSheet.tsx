import './command-lists.css';
import { MENUS } from '../../kernel/commands/command.ts';
import { commandsOf } from '../../kernel/commands/menus.ts';
import { shownKeys } from '../../kernel/commands/shortcuts.ts';
import { useEditor } from '../../kernel/context.ts';
import { Keys } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';

const ON_THE_MAP = [
  { label: 'Pan', keys: ['Space+Drag'] },
  { label: 'Zoom at the pointer', keys: ['Wheel'] },
  { label: 'Pan on a trackpad', keys: ['Two fingers'] },
  { label: 'Zoom on a trackpad', keys: ['Pinch'] },
  { label: 'Pick tiles', keys: ['Right click'] },
  { label: 'Paint a line', keys: ['Shift+Drag'] },
  { label: 'Nudge the selection', keys: ['Arrows'] },
  { label: 'Finish a polygon', keys: ['Enter'] },
  { label: 'Cancel', keys: ['Escape'] },
];

export function ShortcutSheet({ close }: { close(): void }) {
  const bound = useEditor().contributions.commands.filter(({ keys }) => keys?.length);
  const groups = [
    { title: 'On the map', rows: ON_THE_MAP },
    ...MENUS.map((title) => ({ title, rows: commandsOf(bound, title) })),
  ];
  return (
    <Dialog title="Keyboard shortcuts" width={1220} onCancel={close}>
      <div className="shortcut-sheet">
        {groups
          .filter(({ rows }) => rows.length)
          .map(({ title, rows }) => (
            <section key={title}>
              <h3>{title}</h3>
              {rows.map(({ label, keys }) => (
                <p key={label}>
                  {label.replace('…', '')}
                  <Keys keys={shownKeys({ keys })} />
                </p>
              ))}
            </section>
          ))}
      </div>
    </Dialog>
  );
}
