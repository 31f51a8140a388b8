import fs from 'node:fs';
import { readCells } from '../../../scene/cells.ts';
import { expandShortRule } from '../../../scene/import-rules.ts';
import { flattenLayers, placedObjects } from '../../../scene/layers.ts';
import { importMap } from '../../import.ts';
import { encodePng } from '../../png.ts';
import { memoryFiles } from '../../testing/memory-files.ts';
import { writeTiled } from '../write.ts';

export const png = (width, height) => encodePng(width, height, new Uint8Array(4 * width * height).fill(200));
const fixture = (name) => fs.readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

/** A map that uses most of the format, with the files that it refers to. */
export const MILL = {
  'mill.tmx': fixture('mill.tmx'),
  'stone.xml': fixture('stone.xml'),
  'gate.tx': fixture('gate.tx'),
  'stone.png': png(72, 36),
  'sack.png': png(32, 24),
};

/** Imports the first of the files. */
export const open = (files, rules = []) =>
  importMap(memoryFiles(files), Object.keys(files)[0], {
    rules: rules.map((rule) => (rule.part ? expandShortRule(rule) : rule)),
  });

/** The files of an export, by path, the map first. */
export const exported = (bundle, fileName) =>
  Object.fromEntries(writeTiled(bundle, fileName).files.map(({ path, bytes }) => [path, bytes]));

const TYPES = { boolean: 'bool', number: 'float', string: 'string' };
export const properties = (values) =>
  Object.entries(values).map(([name, value]) => ({ name, type: TYPES[typeof value], value }));

/** Four tiles by two, of 16 pixels. */
export const sheet = (more = {}) => ({
  ...{ firstgid: 1, name: 'Sheet', tilewidth: 16, tileheight: 16, image: 'sheet.png' },
  ...more,
});
export const tiles = (name, data, more = {}) => ({ type: 'tilelayer', name, width: 2, height: 2, data, ...more });
export const objects = (name, list, more = {}) => ({ type: 'objectgroup', name, objects: list, ...more });
export const box = (type, values = {}, more = {}) => ({
  ...{ type, x: 4, y: 4, width: 8, height: 6, properties: properties(values) },
  ...more,
});
export const line = (type, values = {}) => box(type, values, { polyline: [0, 20].map((x) => ({ x, y: 0 })) });

/** Two tiles by two, as JSON. */
export const jsonMap = (layers, more = {}) => ({
  ...{ type: 'map', orientation: 'orthogonal', width: 2, height: 2, tilewidth: 16, tileheight: 16 },
  ...{ tilesets: [sheet()], layers, ...more },
});
export const openJson = (layers, more = {}, rules = []) =>
  open({ 'map.tmj': jsonMap(layers, more), 'sheet.png': png(64, 32) }, rules);

/** The same as XML. */
export const xmlMap = (content) => `<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="Sheet" tilewidth="16" tileheight="16"><image source="sheet.png"/></tileset>
${content}
</map>`;
export const openXml = (content) => open({ 'map.tmx': xmlMap(content), 'sheet.png': png(64, 32) });

export const layerOf = ({ project }, name) =>
  flattenLayers(project.scenes[0].layers).find(({ layer }) => layer.name === name).layer;
export const objectsOf = ({ project }, scene = 0) =>
  placedObjects(project.scenes[scene].layers).map(({ object }) => object);
export const cellsOf = (layer, right = 2, bottom = 2) => [
  ...readCells(layer.cells, { left: 0, top: 0, right, bottom }),
];
export const areaOf = ({ project }, name) => project.areaTypes.find((areaType) => areaType.name === name);
