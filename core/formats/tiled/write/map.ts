import type { Box } from '../../../geometry/box.ts';
import { type CellRange, usedRange } from '../../../scene/cells.ts';
import { nextSmallId } from '../../../scene/ids.ts';
import { flattenLayers, layersOfKind, placedObjects } from '../../../scene/layers.ts';
import { LIMITS } from '../../../scene/limits.ts';
import type { Scene } from '../../../scene/project.ts';
import { colorToArgb } from '../../syntax/argb-colors.ts';
import { type JsonRecord, recordOf } from '../../syntax/record.ts';
import { contentBounds } from '../bounds.ts';
import { conventionProperties } from '../conventions.ts';
import { sourceNotes, unusedFields } from '../foreign.ts';
import { isPaintedAreas } from '../painted-areas.ts';
import { propertiesField } from '../properties.ts';
import {
  BOUNDS_PROPERTY,
  JOINS_PROPERTY,
  joinsText,
  SCENE_PROPERTY,
  SETTINGS_PROPERTY,
  settingsText,
  TYPES_PROPERTY,
} from '../settings.ts';
import type { GidNumbering } from './gids.ts';
import type { ExportJob } from './job.ts';
import { layerRecord } from './layers.ts';

/** The map's cells, or null when only an infinite map can hold the scene. */
function finiteGrid(scene: Scene): CellRange | null {
  const { bounds } = scene;
  const [right, bottom] = [Math.ceil(bounds.right / scene.tileWidth), Math.ceil(bounds.bottom / scene.tileHeight)];
  const layers = layersOfKind(scene.layers, 'tiles');
  const tooLargeToReadBack = Uint32Array.BYTES_PER_ELEMENT * right * bottom * layers.length > LIMITS.fileBytes.most;
  if (sourceNotes(scene).infinite || bounds.left || bounds.top || tooLargeToReadBack) return null;
  const fits = layers.every(({ layer }) => {
    const used = usedRange(layer.cells);
    return !used || (used.left >= 0 && used.top >= 0 && used.right <= right && used.bottom <= bottom);
  });
  return fits ? { left: 0, top: 0, right, bottom } : null;
}

function sizeInTiles(scene: Scene, grid: CellRange | null): { width: number; height: number } {
  if (grid) return { width: grid.right, height: grid.bottom };
  const { width, height } = sourceNotes(scene);
  if (typeof width === 'number' && typeof height === 'number') return { width, height };
  const { left, top, right, bottom } = scene.bounds;
  return { width: Math.ceil((right - left) / scene.tileWidth), height: Math.ceil((bottom - top) / scene.tileHeight) };
}

const boundsText = ({ left, top, right, bottom }: Box) => [left, top, right, bottom].join(', ');

function mapProperties(scene: Scene, stem: string, grid: CellRange | null, job: ExportJob) {
  const { width, height } = sizeInTiles(scene, grid);
  const declared = { left: 0, top: 0, right: width * scene.tileWidth, bottom: height * scene.tileHeight };
  const layers = scene.layers.filter((layer) => !isPaintedAreas(layer));
  const asRead = grid ? declared : (contentBounds({ ...scene, layers }) ?? declared);
  const conventions = [
    ...job.areaConventions(scene, scene.defaultArea, 'Walkable'),
    { name: SCENE_PROPERTY, value: scene.name, usual: stem },
    { name: BOUNDS_PROPERTY, value: boundsText(scene.bounds), usual: boundsText(asRead) },
    { name: JOINS_PROPERTY, value: joinsText(job.project, scene) },
    { name: SETTINGS_PROPERTY, value: settingsText(job.project, (image) => job.imagePath(image, '')) },
    { name: TYPES_PROPERTY, value: job.typeFile },
  ];
  return conventionProperties(scene, conventions, job.warn);
}

/** `stem` is the name of the map's file without its extension. */
export function mapRecord(
  scene: Scene,
  stem: string,
  tilesets: JsonRecord[],
  gids: GidNumbering,
  job: ExportJob,
): JsonRecord {
  const grid = finiteGrid(scene);
  const objects = placedObjects(scene.layers).map(({ object }) => object);
  const home = { job, gids, grid, scene };
  const unused = unusedFields(scene);
  // Tiled never gives an id twice, so that a reference to a deleted object stays dead.
  const next = (field: string, elements: { id: number }[]) =>
    Math.max(Number(unused[field]) || 0, nextSmallId(elements));
  return recordOf({
    ...{ type: 'map', orientation: 'orthogonal', renderorder: 'right-down' },
    ...sizeInTiles(scene, grid),
    ...{ tilewidth: scene.tileWidth, tileheight: scene.tileHeight, infinite: !grid },
    ...unused,
    ...(scene.background ? { backgroundcolor: colorToArgb(scene.background) } : {}),
    nextlayerid: next(
      'nextlayerid',
      flattenLayers(scene.layers).map(({ layer }) => layer),
    ),
    nextobjectid: next('nextobjectid', objects),
    ...propertiesField(mapProperties(scene, stem, grid, job)),
    tilesets,
    layers: scene.layers.map((layer) => layerRecord(layer, home)),
  });
}
