import type { ComponentType } from 'react';
import type { Ordered } from './feature.ts';
import type { EditorStores } from './view/current.ts';

/** The slots of each side bar from the top, with the height that each starts with. The last takes the rest. */
export const SIDE_SLOTS = {
  left: { 'left-top': '98px', 'left-middle': '39%', 'left-bottom': undefined },
  right: { 'right-top': '35%', 'right-bottom': undefined },
} as const;

/** `dock` lies under the map, and is folded until one of its tabs is opened. */
export type Slot = keyof typeof SIDE_SLOTS.left | keyof typeof SIDE_SLOTS.right | 'dock';

/** A panel. It gets the command `panel.ID`, which brings it to the front. Panels in one slot are its tabs. */
export interface PanelEntry extends Ordered {
  id: string;
  title: string;
  slot: Slot;
  /** It needs much of the dock's height. */
  isTall?: boolean;
  /** Whether it has only its first row to show. It then shrinks while a tall panel is open. */
  isIdle?(editor: EditorStores): boolean;
  /** While the user works in it, Delete, the arrows and such keys do not reach the map's selection. */
  ownsKeys?: boolean;
  /** What Delete does while the panel owns the keys. */
  onDelete?(editor: EditorStores): void;
  /** In CSS pixels, and no more than `room`. A side panel grows to this, and the user can still resize it. */
  wantedHeight?(editor: EditorStores, room: number): number;
  /** Mounted only while in front. */
  Content: ComponentType;
  /** Buttons at the right of its heading. */
  Actions?: ComponentType;
  /** Beside its title, even when it is not in front. */
  Badge?: ComponentType;
}

export function showPanel({ view }: EditorStores, { id, slot }: Pick<PanelEntry, 'id' | 'slot'>): void {
  view.setState(({ tabs }) => ({ tabs: { ...tabs, [slot]: id }, lastShown: { slot } }));
}

export function foldDock({ view }: EditorStores): void {
  view.setState(({ tabs }) => ({ tabs: { ...tabs, dock: undefined } }));
}
