import type { Outline } from '../../../core/geometry/outline.ts';
import type { Point } from '../../../core/geometry/point.ts';
import type { Painting } from '../../../core/scene/cell-runs.ts';
import type { PlacedObject } from '../../../core/scene/layers.ts';
import type { SceneObject, Size } from '../../../core/scene/objects.ts';
import type { Editor } from '../editor.ts';
import type { EditorStores } from '../view/current.ts';

export interface ToolPointer {
  /** In map units. */
  at: Point;
  /** Map units in one pixel of the screen, for tolerances that should feel the same at any zoom. */
  pixel: number;
  /** The button that went down or up. */
  button: 'left' | 'right';
  shift: boolean;
  /** Ctrl, or Command on a Mac. */
  ctrl: boolean;
  alt: boolean;
}

/** A colour of the theme, by its meaning. */
export type Tone = 'accent' | 'collider' | 'danger' | 'route';

/** One piece of a preview, in map units. The canvas draws it. */
export type Mark =
  /**
   * Filled and outlined cells, with a preview of their new tiles. `fill` is a colour to show instead of the tiles, and
   * `bare` shows the tiles alone.
   */
  | { kind: 'painting'; painting: Painting; offset: Point; cell: Size; tone: Tone; fill?: string; bare?: boolean }
  | { kind: 'outline'; outline: Outline; tone: Tone; dashed?: boolean }
  | { kind: 'dot'; at: Point; tone: Tone; active?: boolean }
  /** An object as it will look once placed. */
  | { kind: 'object'; object: SceneObject }
  /** The object that a click would select. */
  | { kind: 'hover'; placed: PlacedObject }
  /** A handle of the selection. Each becomes a Konva node, so keep them few. */
  | { kind: 'handle'; at: Point; round: boolean; active: boolean }
  | { kind: 'vertex'; at: Point; active: boolean }
  | { kind: 'guide'; points: Point[] }
  | { kind: 'label'; at: Point; text: string; tone?: Tone };

/** The state to go to, or nothing to stay. */
export type Next = ToolState | undefined;

/** One state of a tool's chart. It handles only the events that mean something in it. */
export interface ToolState {
  /** For the status bar: what the user can do now. */
  hint: string;
  /** A CSS cursor; a crosshair if left out. */
  cursor?: string;
  /** Overrides `cursor`, when the cursor depends on what is under the pointer. */
  cursorAt?(pointer: ToolPointer): string;
  /** An action is under way. Esc, or a change of tool, cancels the open gesture and restarts the tool. */
  busy?: boolean;
  /**
   * Keeps what has been drawn so far, when the user goes to another tool, scene or project. `stores` shows the scene
   * that it was drawn in.
   */
  finish?(stores: EditorStores): void;
  down?(pointer: ToolPointer): Next;
  move?(pointer: ToolPointer): Next;
  up?(pointer: ToolPointer): Next;
  /** Keys are written as for commands, such as `Enter` or `Shift+ArrowUp`. They take priority over shortcuts. */
  keys?: Readonly<Record<string, () => Next>>;
  /** The pointer is null while it is off the canvas. */
  preview?(pointer: ToolPointer | null): Mark[];
}

/** A tool is a function that returns its idle state. */
export type Tool = (editor: Editor) => ToolState;

/**
 * Something on the map that can be dragged with any tool. It returns null when the pointer is not on it.
 * Otherwise it returns a function that starts the drag, and is given the state to return to.
 */
export type MapHandle = (editor: Editor, pointer: ToolPointer) => ((idle: ToolState) => ToolState) | null;

/** The step across and down that each arrow key stands for. */
export const ARROW_STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** How near, in screen pixels, the pointer must be to grab a point. */
export const REACH_PIXELS = 9;
/** A press that moves fewer screen pixels than this is a click. */
export const DRAG_PIXELS = 3;
