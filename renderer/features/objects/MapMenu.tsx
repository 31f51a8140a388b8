import { DropdownMenu } from 'radix-ui';
import { useEffect, useRef } from 'react';
import { currentCamera } from '../../canvas/camera.ts';
import { commandById, isEnabled } from '../../kernel/commands/command.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { type MenuItem, MenuItems } from '../../kernel/controls/menus.tsx';
import type { Editor } from '../../kernel/editor.ts';
import { hasSelection } from '../../kernel/view/selection.ts';
import { activePortion, selectionView } from '../selection/index.ts';

const VERTEX_MENU = ['vertices.insert', 'vertices.delete'];
/** These commands are hidden while they are disabled. */
const OCCASIONAL = ['objects.followTeleport', 'objects.patrol', 'objects.editVertices', 'objects.reverse'];
const OBJECT_MENU = [
  ...['edit.cut', 'edit.copy', 'edit.paste', 'edit.duplicate', null],
  ...['objects.flipX', 'objects.flipY', 'objects.turnRight', null],
  ...['objects.top', 'objects.raise', 'objects.lower', 'objects.bottom', 'objects.toLayer', null],
  ...['prefab.make', 'edit.delete'],
];
const PREFAB_MENU = [
  'prefab.edit',
  'prefab.selectInstance',
  'prefab.addObjects',
  'prefab.apply',
  'prefab.reset',
  'prefab.detach',
];
const PORTION_MENU = [
  ...['edit.cut', 'edit.copy', 'edit.paste', 'edit.duplicate', null],
  ...['selection.flipX', 'selection.flipY', 'selection.turnRight', null],
  ...['stamp.save', 'prefab.make', null, 'edit.delete'],
];
const GROUND_MENU = ['edit.paste', 'edit.selectAll', 'objects.find', null, 'view.fit'];

export function selectionMenu(editor: Editor): MenuItem[] {
  const withEnabled = (ids: string[], rest: MenuItem[]) => {
    const first = ids.filter((id) => isEnabled(editor, commandById(editor, id)));
    return [...first, ...(first.length ? [null] : []), ...rest];
  };
  if (activePortion(editor)) return withEnabled(PREFAB_MENU, PORTION_MENU);
  if (!hasSelection(editor)) return GROUND_MENU;
  if (editor.view.getState().vertices.length) return VERTEX_MENU;
  return withEnabled([...OCCASIONAL, 'prefab.selectInstance', 'prefab.addObjects'], OBJECT_MENU);
}

/** The map's context menu, which a tool opens through `menuAt`. It also handles double clicks on the map. */
export function MapMenu() {
  const editor = useEditor();
  const anchor = useRef<HTMLSpanElement>(null);
  const at = useEditorState((editor) => selectionView(editor).getState().menuAt);
  const map = () => anchor.current?.parentElement?.querySelector<HTMLElement>('.map');

  useEffect(() => {
    const element = anchor.current?.parentElement?.querySelector('.map');
    function open(): void {
      const portion = activePortion(editor);
      const command = commandById(editor, portion && !portion.boxes.length ? 'prefab.edit' : 'objects.editVertices');
      if ((portion || editor.tools.getState().toolId === 'select') && isEnabled(editor, command)) command.run(editor);
    }
    element?.addEventListener('dblclick', open);
    return () => element?.removeEventListener('dblclick', open);
  }, [editor]);

  const { x, y, zoom } = currentCamera(editor);
  const { width, height } = editor.view.getState().viewport;
  const position = at && { left: width / 2 + (at.x - x) * zoom, top: height / 2 + (at.y - y) * zoom };
  return (
    <span ref={anchor} style={{ position: 'absolute', ...position }}>
      {at && (
        <DropdownMenu.Root open modal={false} onOpenChange={() => selectionView(editor).setState({ menuAt: null })}>
          <DropdownMenu.Trigger aria-label="Context menu" tabIndex={-1} style={{ position: 'absolute' }} />
          <DropdownMenu.Portal>
            <DropdownMenu.Content
              className="menu"
              side="right"
              align="start"
              sideOffset={2}
              collisionPadding={6}
              // Windows sends this after the release that opened the menu.
              onContextMenu={(event) => event.preventDefault()}
              onCloseAutoFocus={(event) => {
                event.preventDefault();
                if (document.activeElement === document.body) map()?.focus({ preventScroll: true });
              }}
            >
              <MenuItems parts={DropdownMenu} items={selectionMenu(editor)} />
            </DropdownMenu.Content>
          </DropdownMenu.Portal>
        </DropdownMenu.Root>
      )}
    </span>
  );
}
