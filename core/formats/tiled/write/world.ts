import type { Point } from '../../../geometry/point.ts';
import type { Project, Scene } from '../../../scene/project.ts';
import { isRecord, type JsonRecord } from '../../syntax/record.ts';
import { sourceNotes, unusedFields } from '../foreign.ts';
import { propertiesField } from '../properties.ts';

/** Between maps that have no place of their own, in map units. */
const GAP = 64;

function placeInWorld(scene: Scene): Point | null {
  const { world } = sourceNotes(scene);
  return isRecord(world) && typeof world.x === 'number' && typeof world.y === 'number'
    ? { x: world.x, y: world.y }
    : null;
}

/** Maps from a Tiled world return to their places. The others stand in a row to the right of those. */
export function worldRecord(project: Project, fileNames: readonly string[]): JsonRecord {
  const places = project.scenes.map(placeInWorld);
  let free = project.scenes.reduce((most, { bounds }, index) => {
    const place = places[index];
    return place ? Math.max(most, place.x + bounds.right + GAP) : most;
  }, 0);
  const maps = project.scenes.map(({ bounds: { left, top, right, bottom } }, index) => {
    const [width, height] = [Math.ceil(right - left), Math.ceil(bottom - top)];
    const place = places[index] ?? { x: Math.round(free - left), y: Math.round(-top) };
    if (!places[index]) free += width + GAP;
    return { fileName: fileNames[index], ...place, width, height };
  });
  return {
    type: 'world',
    onlyShowAdjacentMaps: false,
    ...unusedFields(project),
    ...propertiesField(project.properties),
    maps,
  };
}
