// Where Tiled's XML and JSON name the same thing differently.

/** 0 or 1 in XML, and false or true in JSON. */
export const SWITCH_ATTRIBUTES = new Set([
  ...['visible', 'locked', 'infinite', 'repeatx', 'repeaty'],
  ...['wrap', 'bold', 'italic', 'underline', 'strikeout', 'kerning'],
  ...['hflip', 'vflip', 'rotate', 'preferuntransformed'],
]);

/** An empty element in XML, and a true field in JSON. */
export const SHAPE_MARKERS = ['point', 'ellipse', 'capsule'];

export const LAYER_ELEMENTS = [
  { name: 'layer', type: 'tilelayer' },
  { name: 'objectgroup', type: 'objectgroup' },
  { name: 'imagelayer', type: 'imagelayer' },
  { name: 'group', type: 'group' },
];

/** Repeated children in XML, and a list in JSON. */
export const LISTED_ELEMENTS = [
  { parent: 'map', name: 'tileset', field: 'tilesets' },
  { parent: 'tileset', name: 'tile', field: 'tiles' },
  { parent: 'objectgroup', name: 'object', field: 'objects' },
  { parent: 'wangset', name: 'wangcolor', field: 'colors' },
  { parent: 'wangset', name: 'wangedgecolor', field: 'edgecolors' },
  { parent: 'wangset', name: 'wangcornercolor', field: 'cornercolors' },
  { parent: 'wangset', name: 'wangtile', field: 'wangtiles' },
];

/** The same, inside an element of their own. */
export const WRAPPED_LISTS = [
  { wrapper: 'animation', name: 'frame', field: 'animation' },
  { wrapper: 'wangsets', name: 'wangset', field: 'wangsets' },
  { wrapper: 'terraintypes', name: 'terrain', field: 'terrains' },
];
