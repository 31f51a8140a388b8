import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Editor } from '../editor.ts';
import { type EditorStores, sceneKey } from '../view/current.ts';
import type { ViewState } from '../view/view.ts';
import type { Mark, Next, ToolPointer, ToolState } from './tool.ts';

export interface ToolboxState {
  toolId: string;
  hint: string;
  cursor: string;
  busy: boolean;
  /** The tool holds a shape that is not in the document yet. */
  hasUnfinishedShape: boolean;
  usesStamp: boolean;
  marks: Mark[];
  /** Null while it is off the canvas. */
  pointer: ToolPointer | null;
}

export interface Toolbox extends StoreApi<ToolboxState> {
  choose(toolId: string): void;
  down(pointer: ToolPointer): void;
  move(pointer: ToolPointer): void;
  up(pointer: ToolPointer): void;
  leave(): void;
  /** Cancels the tool's current action, and rolls back its edits. */
  cancel(): void;
  /** Restarts the tool, and keeps what it can of an unfinished shape. */
  finish(): void;
  /** Returns whether the tool used the key. */
  key(key: string): boolean;
}

/**
 * Runs the active tool: passes it events, and publishes its hint and preview. The first tool is active at the start.
 */
export function createToolbox(editor: Editor): Toolbox {
  const { tools, mapHandles } = editor.contributions;
  let tool = tools[0];
  let state: ToolState = tool.start(editor);
  let pointer: ToolPointer | null = null;

  const handleUnderPointer = () =>
    state.busy ? undefined : mapHandles.map((handle) => pointer && handle(editor, pointer)).find(Boolean);
  const describe = (): ToolboxState => ({
    toolId: tool.id,
    hint: state.hint,
    cursor: handleUnderPointer() ? 'grab' : ((pointer && state.cursorAt?.(pointer)) ?? state.cursor ?? 'crosshair'),
    busy: state.busy ?? false,
    hasUnfinishedShape: state.finish !== undefined,
    usesStamp: tool.usesStamp ?? false,
    marks: state.preview?.(handleUnderPointer() ? null : pointer) ?? [],
    pointer,
  });
  const store = createStore<ToolboxState>()(describe);
  const publish = () => store.setState(describe());

  function restart(): void {
    if (state.busy) editor.document.cancelGesture();
    state = tool.start(editor);
    publish();
  }

  function step(handle: () => Next): void {
    try {
      state = handle() ?? state;
      publish();
    } catch (error) {
      editor.document.cancelGesture();
      restart();
      editor.notices.fail('That edit could not be made', error);
    }
  }

  function finish(stores: EditorStores = editor): void {
    if (state.finish) step(() => void state.finish?.(stores));
    restart();
  }

  function pointerEvent(handle: (event: ToolPointer) => Next) {
    return (event: ToolPointer) => {
      pointer = event;
      step(() => handle(event));
    };
  }

  let shown = sceneKey(editor);
  /** `viewBefore` is given when the view has changed, and not the document. */
  function follow(viewBefore?: ViewState): void {
    const left = shown !== sceneKey(editor);
    shown = sceneKey(editor);
    const { document, notices } = editor;
    if (!left) publish();
    else if (viewBefore) finish({ document, notices, view: createStore(() => viewBefore) });
    else restart();
  }
  editor.document.subscribe(() => follow());
  editor.view.subscribe((_, before) => follow(before));

  return {
    ...store,
    choose(toolId: string): void {
      tool = tools.find(({ id }) => id === toolId) ?? tool;
      finish();
      if (editor.view.getState().activePanel) editor.view.setState({ activePanel: null });
      if (!tool.keepsSelection && editor.view.getState().objectIds.length) editor.view.setState({ objectIds: [] });
      if (editor.view.getState().vertices.length) editor.view.setState({ vertices: [] });
    },
    down: pointerEvent((event) => {
      const grab = event.button === 'left' ? handleUnderPointer() : null;
      return grab ? grab(state) : state.down?.(event);
    }),
    move: pointerEvent((event) => state.move?.(event)),
    up: pointerEvent((event) => state.up?.(event)),
    leave(): void {
      pointer = null;
      publish();
    },
    cancel: restart,
    finish: () => finish(),
    key(key: string): boolean {
      const handle = state.keys?.[key];
      if (handle) step(handle);
      else if (key === 'Escape' && state.busy) restart();
      else return false;
      return true;
    },
  };
}
