// Everything in an imported project that a rule could catch, with where it lies.

import type { KindName } from '../../../scene/kinds/kinds.ts';
import { withValuesAsProperties } from '../../../scene/object-types/as-properties.ts';
import { mapTypedObjects } from '../../../scene/object-types/every-object.ts';
import type { SceneObject } from '../../../scene/objects.ts';
import { cellSizeOf } from '../../../scene/placement.ts';
import type { Project, Scene } from '../../../scene/project.ts';
import type { Tile } from '../../../scene/tile.ts';
import { tileInfoOf } from '../../../scene/tilesets.ts';
import { counted } from '../../text.ts';
import { countTiles, type SourceLayer, SubjectFinder, sourceLayers } from '../rules/placed.ts';
import type { Rule } from '../rules/rule.ts';
import { emptyCellsOf, type Subject } from '../rules/subjects.ts';
import { meaningOf } from '../rules/tile-meanings.ts';

export interface Place {
  scene: Scene;
  layer: SourceLayer;
  count: number;
}

/** One object, or all the cells that hold one tile on the layers of one name. */
export interface Sighting {
  subject: Subject;
  /** What the import made of it. */
  kind: KindName;
  object?: SceneObject;
  /** 0 for the empty cells of an IntGrid layer. */
  tile?: Tile;
  count: number;
  places: Place[];
}

/** How many cells the layer has room for, each way. */
export function gridSizeIn(scene: Scene, { layer }: SourceLayer): { columns: number; rows: number } {
  const { width, height } = layer.kind === 'tiles' ? cellSizeOf(scene, layer) : { width: Infinity, height: Infinity };
  return { columns: Math.ceil(scene.bounds.right / width), rows: Math.ceil(scene.bounds.bottom / height) };
}

export function sightingsIn(project: Project): Sighting[] {
  const { scenes, tilesets } = mapTypedObjects(project, (object) => withValuesAsProperties(project, object));
  const finder = new SubjectFinder(tilesets);
  const ofObjects: Sighting[] = [];
  const ofTiles = new Map<string, Map<Tile, Sighting>>();
  for (const scene of scenes) {
    for (const source of sourceLayers(scene)) {
      const { layer, name, intGrid } = source;
      if (layer.kind === 'objects') {
        for (const object of layer.objects) {
          const places = [{ scene, layer: source, count: 1 }];
          ofObjects.push({
            subject: finder.ofObject(object, source),
            kind: object.role.kind,
            object,
            count: 1,
            places,
          });
        }
        continue;
      }
      const counts = countTiles(layer.cells);
      if (intGrid === 'values') {
        const { columns, rows } = gridSizeIn(scene, source);
        const empty = [...counts.values()].reduce((left, count) => left - count, columns * rows);
        if (empty > 0) counts.set(0, empty);
      }
      const key = JSON.stringify([name, intGrid, layer.solid, layer.area]);
      const byTile = ofTiles.get(key) ?? new Map<Tile, Sighting>();
      ofTiles.set(key, byTile);
      for (const [tile, count] of counts) {
        let sighting = byTile.get(tile);
        if (!sighting) {
          const meaning = meaningOf(tileInfoOf(tilesets, tile), layer);
          const kind = meaning === 'solid' ? 'collider' : meaning === 'nothing' ? 'none' : 'area';
          const subject = tile ? finder.ofTile(tile, source) : emptyCellsOf(name);
          sighting = { subject, kind, tile, count: 0, places: [] };
          byTile.set(tile, sighting);
        }
        sighting.count += count;
        sighting.places.push({ scene, layer: source, count });
      }
    }
  }
  return [...[...ofTiles.values()].flatMap((byTile) => [...byTile.values()]), ...ofObjects];
}

export function caughtBy(rule: Rule, sightings: readonly Sighting[]): Sighting[] {
  return sightings.filter(({ subject }) => rule.match(subject));
}

export interface Tally {
  cells: number;
  objects: number;
  /** How many of either each scene has. */
  scenes: Map<Scene, number>;
}

export function tallyOf(sightings: readonly Sighting[]): Tally {
  const tally = { cells: 0, objects: 0, scenes: new Map<Scene, number>() };
  for (const { object, count, places } of sightings) {
    tally[object ? 'objects' : 'cells'] += count;
    for (const place of places) tally.scenes.set(place.scene, place.count + (tally.scenes.get(place.scene) ?? 0));
  }
  return tally;
}

/** Such as "1,200 cells and 3 objects in 40 maps". */
export function describeTally({ cells, objects, scenes }: Tally, sceneCount: number): string {
  const things = [...(cells ? [counted(cells, 'cell')] : []), ...(objects ? [counted(objects, 'object')] : [])];
  return things.length
    ? things.join(' and ') + (sceneCount > 1 ? ` in ${counted(scenes.size, 'map')}` : '')
    : 'nothing';
}
