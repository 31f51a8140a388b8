import { InputError } from '../../errors.ts';
import { agentTypeOf } from '../agent-types.ts';
import type { AnimationFrame } from '../animation.ts';
import { newTileset } from '../defaults.ts';
import { LIMITS } from '../limits.ts';
import { npcRulesOf } from '../npcs/behaviours.ts';
import { typeOf } from '../object-types/object-type.ts';
import type { Size } from '../objects.ts';
import { type ObjectWithRole, objectsWithRole } from '../objects-with-role.ts';
import type { AgentType, Project } from '../project.ts';
import { findReferred } from '../references/reference.ts';
import { type Clip, DIRECTIONS, type Direction, type SpriteSheet } from '../sprite-sheets.ts';
import { MAX_SHEET_COLUMNS, MAX_SHEET_ROWS, sheetPosition } from '../tile.ts';
import { type ImageRef, sheetSize, type Tileset } from '../tilesets.ts';
import { withFramesAdded } from './animations.ts';
import { nameProblem } from './names.ts';

/** The agent type or object type that a sheet belongs to. */
export interface SheetOwner {
  list: 'agentTypes' | 'objectTypes';
  id: number;
}

export const ownerIn = (project: Project, { list, id }: SheetOwner) => project[list]?.find((type) => type.id === id);

/** Undefined takes the sheet away. */
export function withSpriteSheet(project: Project, { list, id }: SheetOwner, spriteSheet?: SpriteSheet): Project {
  const types = project[list]?.map((type) => {
    if (type.id !== id) return type;
    const { spriteSheet: _, ...rest } = type;
    return spriteSheet ? { ...rest, spriteSheet } : rest;
  });
  return { ...project, [list]: types };
}

/** The sheet's grid, for the code that shows and picks tiles. */
export function asTileset({ image, frameWidth, frameHeight, margin, spacing }: SpriteSheet): Tileset {
  return { ...newTileset(1, 'the sprite sheet', frameWidth, frameHeight), image, margin, spacing };
}

/** Unless a size was `found` in the pixels: a row of squares, or frames of the usual size if they fit, or one frame. */
export function newSpriteSheet(image: ImageRef, usual: Size, found?: Size): SpriteSheet {
  const fits = ({ width, height }: Size) => image.width % width === 0 && image.height % height === 0;
  const strip = image.width >= 2 * image.height ? [{ width: image.height, height: image.height }] : [];
  const { width, height } = found ?? [...strip, usual].find(fits) ?? image;
  const [frameWidth, frameHeight] = [width, height].map((side) => Math.min(side, LIMITS.tileSize.most));
  const pivot = { x: frameWidth / 2, y: frameHeight };
  return { image, frameWidth, frameHeight, margin: 0, spacing: 0, pivot, scale: 1, turning: 'mirror', clips: [] };
}

type Cut = Partial<Pick<SpriteSheet, 'image' | 'frameWidth' | 'frameHeight' | 'margin' | 'spacing'>>;

/** The pivot keeps its place in the frame. Clips keep their rows and columns, even those that are now off the image. */
export function recut(sheet: SpriteSheet, cut: Cut): SpriteSheet {
  const next = { ...sheet, ...cut };
  const { columns, rows } = sheetSize(asTileset(next));
  const { most } = LIMITS.tileSize;
  if (!(next.frameWidth >= 1 && next.frameHeight >= 1) || Math.max(next.frameWidth, next.frameHeight) > most)
    throw new InputError(`A frame is from 1 to ${most} pixels a side.`);
  if (!columns || !rows) throw new InputError('Not one whole frame fits in the image.');
  if (columns > MAX_SHEET_COLUMNS || rows > MAX_SHEET_ROWS)
    throw new InputError(`A sheet holds at most ${MAX_SHEET_COLUMNS} columns and ${MAX_SHEET_ROWS} rows of frames.`);
  const x = (sheet.pivot.x * next.frameWidth) / sheet.frameWidth;
  const y = (sheet.pivot.y * next.frameHeight) / sheet.frameHeight;
  return { ...next, pivot: { x: Math.round(2 * x) / 2, y: Math.round(2 * y) / 2 } };
}

export const clipNameProblem = ({ clips }: SpriteSheet, index: number, name: string) =>
  nameProblem(
    clips.map((clip, id) => ({ id, name: clip.name })),
    index,
    name,
    'clip',
  );

const USUAL_MOTIONS = new Map<string, Clip['motion']>([
  ['idle', 'still'],
  ['walk', 'moving'],
  ['run', 'moving'],
]);

export function newClip(name: string): Clip {
  return {
    name,
    loop: name !== 'open' && name !== 'shut',
    motion: USUAL_MOTIONS.get(name) ?? 'always',
    directions: {},
  };
}

export function withDirection(clip: Clip, direction: Direction, frames: AnimationFrame[]): Clip {
  const changed = { ...clip.directions, [direction]: frames };
  const drawn = DIRECTIONS.flatMap(({ name }) => (changed[name]?.length ? [[name, changed[name]]] : []));
  return { ...clip, directions: Object.fromEntries(drawn) };
}

/** The frames of each row, top first. */
export function rowsOf(tileIds: readonly number[]): number[][] {
  const rows = new Map<number, number[]>();
  for (const id of tileIds.toSorted((a, b) => a - b)) {
    const { row } = sheetPosition(id);
    rows.set(row, [...(rows.get(row) ?? []), id]);
  }
  return [...rows.values()];
}

/** Gives each of the directions the frames of one row, in place of its own. */
export function withRows(clip: Clip, directions: readonly Direction[], tileIds: readonly number[]): Clip {
  const rows = rowsOf(tileIds);
  return directions.reduce(
    (next, direction, row) => withDirection(next, direction, withFramesAdded([], rows[row] ?? [])),
    clip,
  );
}

/** The agent type of the NPCs that wear the owner's sheet. An object type has one only if it is a spawn. */
export function wearerOf(project: Project, owner: SheetOwner): AgentType | undefined {
  const type = ownerIn(project, owner);
  if (!type || !('role' in type)) return type;
  return type.role.kind === 'spawn' ? agentTypeOf(project, type.role.agent) : undefined;
}

/** The triggers that the owner will get: a door's, or those of the behaviours of the NPCs that wear its sheet. */
export function expectedTriggers(project: Project, owner: SheetOwner): string[] {
  const type = ownerIn(project, owner);
  const role = type && 'role' in type ? type.role : undefined;
  if (role && role.kind !== 'spawn') return role.kind === 'door' ? ['idle', 'open', 'shut'] : ['idle'];
  const wears = (spawn: ObjectWithRole<'spawn'>) => {
    const own = typeOf(project, spawn);
    return (own?.spriteSheet ? own : agentTypeOf(project, spawn.role.agent)) === type;
  };
  const spawns = project.scenes.flatMap((scene) => objectsWithRole(scene, 'spawn')).map(({ object }) => object);
  const roles = [role, ...spawns.filter(wears).map((spawn) => spawn.role)];
  const { behaviours } = npcRulesOf(project);
  const used = new Set(roles.flatMap((each) => findReferred(behaviours, each?.behaviour) ?? []));
  const triggers = [...used].flatMap(({ states }) => states.flatMap(({ animation }) => animation || []));
  return [...new Set(['idle', 'walk', ...triggers])];
}
