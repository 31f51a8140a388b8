import { mapShared, withFields } from '../sharing.ts';
import { NO_MARKS, USED_MARKS } from '../terrain/marks.ts';
import type { TerrainSet, Tileset } from '../tilesets.ts';
import { freeName } from './names.ts';

/** Far apart from each other, and from the greens and browns of most ground. */
const TERRAIN_COLORS = ['#ff4d6d', '#4dabf7', '#ffd43b', '#b197fc', '#38d9a9', '#ff922b', '#f783ac', '#e9ecef'];

export function addTerrain(set: TerrainSet): TerrainSet {
  const color = TERRAIN_COLORS[set.terrains.length % TERRAIN_COLORS.length];
  return { ...set, terrains: [...set.terrains, { name: freeName(set.terrains, 'Terrain'), color, properties: [] }] };
}

/** It starts with one terrain. */
export function addTerrainSet(tileset: Tileset, kind: TerrainSet['kind'], name: string): Tileset {
  const set = { name: freeName(tileset.terrainSets, name), kind, terrains: [], tiles: {}, properties: [] };
  return { ...tileset, terrainSets: [...tileset.terrainSets, addTerrain(set)] };
}

export function changeTerrainSet(tileset: Tileset, index: number, change: (set: TerrainSet) => TerrainSet): Tileset {
  const target = tileset.terrainSets[index];
  return withFields(tileset, {
    terrainSets: mapShared(tileset.terrainSets, (set) => (set === target ? change(set) : set)),
  });
}

/** Later terrains move down a number, and a tile that had only this one leaves the set. */
export function removeTerrain(set: TerrainSet, terrain: number): TerrainSet {
  const tiles = Object.entries(set.tiles).flatMap(([id, marks]) => {
    const left = marks.map((mark) => (mark === terrain ? 0 : mark - Number(mark > terrain)));
    return left.some(Boolean) || !marks.some(Boolean) ? [[id, left] as const] : [];
  });
  return { ...set, terrains: set.terrains.toSpliced(terrain - 1, 1), tiles: Object.fromEntries(tiles) };
}

/** Gives a tile its marks, or with null takes it out of the set. */
export function withMarks(set: TerrainSet, tileId: number, marks: readonly number[] | null): TerrainSet {
  if (`${set.tiles[tileId] ?? null}` === `${marks}`) return set;
  const { [tileId]: _, ...others } = set.tiles;
  return { ...set, tiles: marks ? { ...others, [tileId]: [...marks] } : others };
}

/** An index into a tile's marks, or its middle. */
export type Zone = number | 'middle';

/** The middle of a blob's tile is marked when the tile is in the set, so that an island can be told from no tile. */
export function isMarked(set: TerrainSet, tileId: number, zone: Zone, terrain: number): boolean {
  const marks: number[] | undefined = set.tiles[tileId];
  if (zone !== 'middle') return marks?.[zone] === terrain;
  if (set.kind !== 'mixed') return USED_MARKS[set.kind].every((at) => marks?.[at] === terrain);
  return marks !== undefined && (marks.includes(terrain) || !marks.some(Boolean));
}

/** In a corner or an edge set, the middle stands for the whole tile. */
export function markZone(set: TerrainSet, tileId: number, zone: Zone, terrain: number, on: boolean): TerrainSet {
  const before = set.tiles[tileId] ?? NO_MARKS;
  const isBlob = set.kind === 'mixed';
  if (zone === 'middle' && isBlob && on) return withMarks(set, tileId, before);
  const zones = zone === 'middle' ? USED_MARKS[set.kind] : [zone];
  const marks = before.map((mark, at) =>
    zones.includes(at) && (on || mark === terrain) ? terrain * Number(on) : mark,
  );
  const staysAsIsland = isBlob && zone !== 'middle' && tileId in set.tiles;
  return withMarks(set, tileId, marks.some(Boolean) || staysAsIsland ? marks : null);
}
