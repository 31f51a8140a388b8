// The standard ways of laying out a terrain's tiles on a sheet.

/** The neighbours of a cell, clockwise from the top. A tile's mask has the bit 2 ** index for each that it joins. */
export const NEIGHBOURS = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
] as const;

export interface SheetLayout {
  name: string;
  description: string;
  /**
   * `sides` looks at four neighbours and `blob` at all eight. With `corners`, a tile lies between four cells, and its
   * mask has the bits of the corners that are filled.
   */
  kind: 'sides' | 'blob' | 'corners';
  /** The mask of each tile, row by row. Null is an unused place. */
  masks: (number | null)[][];
}

const _ = null;

export const SHEET_LAYOUTS = {
  single: {
    name: 'One tile',
    description: 'A plain fill. Give its rule more tiles for variety.',
    kind: 'sides',
    masks: [[85]],
  },
  box: {
    name: '3 × 3',
    description: 'Four corners, four edges and a middle.',
    kind: 'sides',
    masks: [
      [20, 84, 80],
      [21, 85, 81],
      [5, 69, 65],
    ],
  },
  boxWithInnerCorners: {
    name: '3 × 3 with inner corners',
    description: 'A filled box, and beside it the four corners round a hole.',
    kind: 'blob',
    masks: [
      [28, 124, 112, 247, 223],
      [31, 255, 241, 253, 127],
      [7, 199, 193, _, _],
    ],
  },
  sides: {
    name: '16 tiles, by sides',
    description: 'Every way to join four neighbours, for walls, fences and pipes.',
    kind: 'sides',
    masks: [
      [16, 20, 84, 80],
      [17, 21, 85, 81],
      [1, 5, 69, 65],
      [0, 4, 68, 64],
    ],
  },
  corners: {
    name: '16 tiles, by corners',
    description: 'Also called a dual grid. Its tiles lie half a cell off, each between four cells.',
    kind: 'corners',
    masks: [
      [32, 10, 168, 40],
      [136, 42, 170, 162],
      [2, 130, 138, 160],
      [_, 8, 34, 128],
    ],
  },
  blob: {
    name: '47-tile blob, 12 × 4',
    description: 'Every way to join eight neighbours, as in Godot’s template.',
    kind: 'blob',
    masks: [
      [16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112],
      [17, 21, 85, 81, 29, 127, 253, 113, 31, 119, _, 245],
      [1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241],
      [0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193],
    ],
  },
  squareBlob: {
    name: '47-tile blob, 7 × 7',
    description: 'Every way to join eight neighbours, packed in a square.',
    kind: 'blob',
    masks: [
      [0, 4, 92, 124, 116, 80, _],
      [16, 20, 87, 223, 241, 21, 64],
      [29, 117, 85, 71, 221, 125, 112],
      [31, 253, 113, 28, 127, 247, 209],
      [23, 199, 213, 95, 255, 245, 81],
      [5, 84, 93, 119, 215, 193, 17],
      [_, 1, 7, 197, 69, 68, 65],
    ],
  },
} satisfies Record<string, SheetLayout>;

export const joinsAt = (mask: number, index: number) => (mask & (1 << (index & 7))) !== 0;
