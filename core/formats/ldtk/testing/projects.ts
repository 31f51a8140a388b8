// Builders for small LDtk projects, laid out as LDtk 1.5 saves them.
import { expandShortRule } from '../../../scene/import-rules.ts';
import { importMap } from '../../import.ts';
import { encodePng } from '../../png.ts';
import { memoryFiles } from '../../testing/memory-files.ts';

/** Four tiles by two of 16 pixels, with a padding of 1 and a spacing of 2. */
const SHEET = { pxWid: 72, pxHei: 36, tileGridSize: 16, padding: 1, spacing: 2 };
export const IMAGES = { 'art/Kylä tiles.png': encodePng(72, 36, new Uint8Array(4 * 72 * 36)) };

const DEFS = {
  tilesets: [
    {
      uid: 7,
      identifier: 'Stone',
      relPath: 'art/Kylä tiles.png',
      ...SHEET,
      enumTags: [{ enumValueId: 'Mossy', tileIds: [5] }],
      customData: [{ tileId: 5, data: 'slippery' }],
    },
    { uid: 8, identifier: 'Icons', relPath: null, embedAtlas: 'LdtkIcons', ...SHEET },
  ],
  layers: [
    {
      uid: 1,
      intGridValues: [
        { value: 1, identifier: 'Walls', color: '#102030' },
        { value: 2, identifier: 'pond', color: '#0000FF' },
        { value: 5, identifier: null, color: '#FFFFFF' },
      ],
      autoRuleGroups: [{ name: 'Edges', rules: [] }],
    },
    { uid: 2, tilePivotX: 0.5, tilePivotY: 1 },
  ],
  entities: [
    { uid: 20, identifier: 'Rock', renderMode: 'Ellipse', width: 10, height: 6 },
    { uid: 21, identifier: 'Chest', renderMode: 'Tile', tileRenderMode: 'FitInside' },
  ],
  enums: [{ identifier: 'Loot', values: [{ id: 'Gold' }] }],
};

export const layer = (__type, __identifier, more = {}) => ({
  __identifier,
  __type,
  __cWid: 4,
  __cHei: 2,
  __gridSize: 16,
  __opacity: 1,
  __pxTotalOffsetX: 0,
  __pxTotalOffsetY: 0,
  __tilesetDefUid: 7,
  layerDefUid: 1,
  visible: true,
  intGridCsv: [],
  autoLayerTiles: [],
  gridTiles: [],
  entityInstances: [],
  ...more,
});

export const intGrid = (name, more) => layer('IntGrid', name, { intGridCsv: [1, 2, 5, 0, 0, 0, 0, 1], ...more });

/** The sheet's tile number `t` at pixel x, y. */
export const tile = (t, x, y, more) => ({ px: [x, y], src: [1 + 18 * (t % 4), 1 + 18 * (t >> 2)], f: 0, t, ...more });

export const field = (__identifier, __type, __value) => ({ __identifier, __type, __value });

export const entity = (__identifier, x, y, more) => ({
  __identifier,
  defUid: __identifier === 'Rock' ? 20 : 21,
  __pivot: [0.5, 1],
  px: [x, y],
  width: 16,
  height: 8,
  fieldInstances: [],
  ...more,
});

/** Layers are listed top first. */
export const level = (identifier, layerInstances, more) => ({
  identifier,
  pxWid: 64,
  pxHei: 32,
  __bgColor: '#40465B',
  layerInstances,
  ...more,
});

export const project = (levels, more) => ({ jsonVersion: '1.5.3', defaultGridSize: 16, defs: DEFS, levels, ...more });

/** Imports the first of the files. */
export const openFiles = (files, rules = []) =>
  importMap(memoryFiles({ ...IMAGES, ...files }), Object.keys(files)[0], {
    rules: rules.map((rule) => (rule.part ? expandShortRule(rule) : rule)),
  });

export const openLayers = (layers, rules) => openFiles({ 'game.ldtk': project([level('Hall', layers)]) }, rules);

/** One of everything. */
export function furnishedLevel() {
  const chest = entity('Chest', 24, 16, {
    iid: 'chest',
    __tile: { tilesetUid: 7, x: 1, y: 1, w: 34, h: 16 },
    fieldInstances: [field('gold', 'Int', 3), field('path', 'Array<Point>', [{ cx: 1, cy: 0 }])],
  });
  const layers = [
    layer('Entities', 'Things', { entityInstances: [chest, entity('Rock', 40, 30)] }),
    intGrid('Ground', { autoLayerTiles: [tile(1, 0, 0), tile(2, 0, 0, { f: 3 }), tile(5, 4, 2, { a: 0.5 })] }),
    layer('Tiles', 'Floor', { gridTiles: [tile(0, 16, 16)] }),
  ];
  const __bgPos = { topLeftPx: [2, 0], scale: [2, 0.5], cropRect: [4.3, 0, 29.5, 36] };
  return level('Hall', layers, { bgRelPath: 'art/Kylä tiles.png', bgPos: 'Cover', __bgPos, worldX: -64 });
}
