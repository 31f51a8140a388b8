import type { EditorStores } from '../../kernel/view/current.ts';
import { defineViewSlice } from '../../kernel/view/view-slice.ts';

export type Snap = 'pixel' | 'half' | 'grid';

export type AreaMethod = 'brush' | 'fill' | 'eraser' | 'rectangle' | 'polygon' | 'circle';

/** The options of the shape and object tools. */
export interface ObjectOptions {
  snapToVertices: boolean;
  areaId: number | null;
  areaMethod: AreaMethod;
  /** In cells along a side. */
  areaBrushSize: number;
  overpass: boolean;
  /** The id of the `Placeable` that the object tool places. */
  placing: string;
  /** The id of the object type that it places instead. */
  placingType?: number;
}

const OBJECT_OPTIONS: ObjectOptions = {
  snapToVertices: true,
  areaId: null,
  areaMethod: 'brush',
  areaBrushSize: 1,
  overpass: false,
  placing: 'door',
};

interface ObjectView {
  snap: Snap;
  objectOptions: ObjectOptions;
  /** A running game is drawn over the objects, so they are dimmed or hidden. */
  inPlay: boolean;
}

export const objectView = defineViewSlice<ObjectView>({ snap: 'pixel', objectOptions: OBJECT_OPTIONS, inPlay: false });

export const isPlayed = (editor: EditorStores) => objectView(editor).getState().inPlay;

export function setObjectOptions(editor: EditorStores, options: Partial<ObjectOptions>): undefined {
  objectView(editor).setState(({ objectOptions }) => ({ objectOptions: { ...objectOptions, ...options } }));
}
