import type { Role } from '../../../../core/scene/objects.ts';
import type { Project } from '../../../../core/scene/project.ts';
import type { CanvasTheme } from '../../../kernel/overlays/theme.ts';

/** SVG path data to be stroked, within 6 pixels of the origin. */
const GLYPHS = {
  door: 'M-3 4.5v-9h6v9M-5 4.5h10M1 .3h.01',
  openDoor: 'M-3.5 4.5v-9h7v9M-3.5-4.5l4 1.5v8.5l-4-1',
  lock: 'M-3.5-1h7v5.5h-7zM-2-1v-1.8a2 2 0 0 1 4 0v1.8',
  teleport: 'M-5 0h6.5M-1-2.5l2.5 2.5l-2.5 2.5M1.5-4.5h3v9h-3',
  trap: 'M1.2-5.2l-4.7 6h3.5l-1.2 4.4l4.7-6h-3.5z',
  item: 'M-2.5-3.5h5l2.5 3l-5 5.5l-5-5.5zM-5-.5h10',
  spawn: 'M-2.2-2.5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0M-4 4.7a4 3.2 0 0 1 8 0',
  waypoint: 'M-3 5v-10M-3-4.5l7 2.5l-7 2.5',
  check: 'M-4 .3l2.8 2.8l5.2-6',
  cross: 'M-3.2-3.2l6.4 6.4M3.2-3.2l-6.4 6.4',
  jump: 'M-4.5 3.5q3-12 8 0M.5 2l3 1.5l1.5-3',
  border: 'M-5-2h10M2.5-4.5l2.5 2.5M5 2h-10M-2.5 4.5l-2.5-2.5',
  overpass: 'M-5-3h10M-5 4a5 5 0 0 1 10 0M-3-3v3M3-3v3',
  marker: 'M-4 0h8M0-4v8',
};

/** How a role shows on the map. */
export interface RoleLook {
  color: Exclude<keyof CanvasTheme, 'font'>;
  /** Drawn on a badge at its middle. */
  glyph?: string;
  /** The opacity of its inside. */
  fill?: number;
  dashed?: boolean;
  hatched?: boolean;
  /** For a line. */
  arrows?: 'end' | 'both';
}

export function roleLook(role: Role): RoleLook {
  switch (role.kind) {
    case 'none':
      return { color: 'object' };
    case 'collider':
      return { color: 'collider', fill: 0.3 };
    case 'area':
      return role.overpass
        ? { color: 'object', glyph: GLYPHS.overpass, hatched: true }
        : { color: 'object', fill: 0.3 };
    case 'link':
    case 'border': {
      const color = role.enabled ? 'link' : 'object';
      if (role.kind === 'border') return { color, glyph: GLYPHS.border, dashed: true, fill: 0.08 };
      const glyph = role.requires ? GLYPHS.lock : GLYPHS.jump;
      return { color, glyph, dashed: !role.enabled, arrows: role.oneWay ? 'end' : 'both' };
    }
    case 'door':
      if (role.open) return { color: 'door', glyph: GLYPHS.openDoor, dashed: true };
      return { color: 'door', glyph: role.key ? GLYPHS.lock : GLYPHS.door, fill: 0.4 };
    case 'teleport':
      return { color: 'teleport', glyph: GLYPHS.teleport, fill: 0.25 };
    case 'trap':
      return { color: 'danger', glyph: GLYPHS.trap, hatched: true };
    case 'item':
      return { color: 'item', glyph: GLYPHS.item };
    case 'spawn':
      return { color: 'spawn', glyph: GLYPHS.spawn };
    case 'waypoint':
      return { color: 'link', glyph: GLYPHS.waypoint };
    case 'route':
      return {
        color: 'object',
        glyph: GLYPHS[role.expect === 'reachable' ? 'check' : 'cross'],
        dashed: true,
        arrows: 'end',
      };
  }
}

/** For a point whose role has no glyph. */
export const MARKER_GLYPH = GLYPHS.marker;

export function roleColor(role: Role, { areaTypes }: Pick<Project, 'areaTypes'>, theme: CanvasTheme): string {
  const areaType = role.kind === 'area' ? areaTypes.find(({ id }) => id === role.area) : undefined;
  return areaType?.color ?? theme[roleLook(role).color];
}
