// Fills a point or a reference with a click on the map. A reference can be picked in any scene.
import type { Editor } from '../../../kernel/editor.ts';
import type { Tool, ToolState } from '../../../kernel/tools/tool.ts';
import { currentScene, type EditorStores, showScene } from '../../../kernel/view/current.ts';
import { selectObjects } from '../../../kernel/view/selection.ts';
import { pickingView, type Slot, slotLabel, withSlotFilled } from '../values/slots.ts';
import { dot } from './object-template.ts';
import { snapped } from './snap.ts';
import { itemUnder, targetUnder } from './value-handles.ts';

const PICKING_TOOL = 'select';

export function startPicking(editor: Editor, slot: Slot): void {
  pickingView(editor).setState({ slot });
  editor.tools.choose(PICKING_TOOL);
}

export function stopPickingWithOtherTools(editor: Editor): void {
  editor.tools.subscribe(({ toolId }, before) => {
    const hasLeft = before.toolId === PICKING_TOOL && toolId !== PICKING_TOOL;
    if (hasLeft && pickingView(editor).getState().slot) pickingView(editor).setState({ slot: null });
  });
}

function picking(editor: EditorStores, first: Slot, idle: () => ToolState): ToolState {
  let slot = first;
  const { field } = slot;
  function stop(): ToolState {
    pickingView(editor).setState({ slot: null });
    if (currentScene(editor).id !== slot.sceneId) showScene(editor, slot.sceneId);
    selectObjects(editor, slot.objectIds);
    return idle();
  }
  const wanted = field.type === 'point' ? 'the point' : 'the object, in any scene,';
  return {
    hint: `Click ${wanted} for "${field.name}".${slot.inserts ? ' Click again to add more.' : ''} Esc ends this.`,
    // On the release, since going back to the first scene restarts the tool.
    up(release) {
      const isAway = field.type === 'point' && currentScene(editor).id !== slot.sceneId;
      if (release.button === 'right' || isAway) return stop();
      const item = itemUnder(editor, slot, release);
      if (!item) return undefined;
      editor.document.edit(slotLabel(slot), (project) => withSlotFilled(project, slot, item));
      slot = { ...slot, index: slot.index + 1 };
      pickingView(editor).setState({ slot });
      return slot.inserts && slot.index < (field.list?.max ?? Infinity) ? undefined : stop();
    },
    keys: { Escape: stop, Enter: stop },
    preview(pointer) {
      if (!pointer) return [];
      const placed = targetUnder(editor, slot, pointer);
      const label = { kind: 'label', at: pointer.at, text: field.name } as const;
      return field.type === 'point'
        ? [dot(snapped(editor, pointer)), label]
        : [placed ? { kind: 'hover', placed } : label];
    },
  };
}

/** The tool, but for the time that a value is being picked. */
export const orPicking =
  (tool: Tool): Tool =>
  (editor) => {
    const { slot } = pickingView(editor).getState();
    return slot ? picking(editor, slot, () => tool(editor)) : tool(editor);
  };
