import { AREA } from '../../../../core/scene/defaults.ts';
import type { Crossing, Role, Shape } from '../../../../core/scene/objects.ts';
import type { AreaType } from '../../../../core/scene/project.ts';
import { currentAgent, currentProject, currentScene, type EditorStores } from '../../../kernel/view/current.ts';
import { objectView } from '../view.ts';

const CROSSING: Crossing = { oneWay: false, requires: '', cost: null, enabled: true };

/** The area type that the area tool paints. It defaults to one that is visible against the default ground. */
export function currentAreaType(editor: EditorStores): AreaType {
  const { areaTypes } = currentProject(editor);
  const find = (wanted: number | null) => areaTypes.find(({ id }) => id === wanted);
  return (
    find(objectView(editor).getState().objectOptions.areaId) ?? find(AREA.water) ?? areaTypes[areaTypes.length - 1]
  );
}

type ShapeKind = Shape['kind'];
const FILLED: ShapeKind[] = ['rectangle', 'ellipse', 'capsule', 'polygon', 'prop'];

interface RoleRules<Kind extends Role['kind']> {
  /** The shapes that this role can have. The default is any shape. */
  shapes?: ShapeKind[];
  create(editor: EditorStores): Extract<Role, { kind: Kind }>;
}

const agentName = (editor: EditorStores) => currentAgent(editor)?.name ?? '';

export const ROLES: { [Kind in Role['kind']]: RoleRules<Kind> } = {
  none: { create: () => ({ kind: 'none' }) },
  collider: { shapes: [...FILLED, 'polyline'], create: () => ({ kind: 'collider' }) },
  area: {
    shapes: FILLED,
    create: (editor) => ({
      kind: 'area',
      area: currentAreaType(editor).id,
      overpass: objectView(editor).getState().objectOptions.overpass,
    }),
  },
  link: { shapes: ['polyline'], create: () => ({ kind: 'link', fromSurface: null, toSurface: null, ...CROSSING }) },
  border: {
    shapes: FILLED,
    create(editor) {
      const { defaultArea, tileWidth } = currentScene(editor);
      const toArea = currentAreaType(editor).id;
      return { kind: 'border', fromArea: defaultArea, toArea, spacing: 2 * tileWidth, ...CROSSING };
    },
  },
  door: { shapes: [...FILLED, 'polyline'], create: () => ({ kind: 'door', open: false, key: '' }) },
  teleport: { create: () => ({ kind: 'teleport', scene: '', target: '' }) },
  trap: { create: () => ({ kind: 'trap' }) },
  item: { create: () => ({ kind: 'item', tags: [] }) },
  spawn: { create: (editor) => ({ kind: 'spawn', agent: agentName(editor) }) },
  waypoint: { create: () => ({ kind: 'waypoint', edges: [], activities: [] }) },
  route: {
    shapes: ['polyline'],
    create: (editor) => ({ kind: 'route', agent: agentName(editor), expect: 'reachable' }),
  },
};

export function roleFits(role: Role['kind'], shape: ShapeKind): boolean {
  return ROLES[role].shapes?.includes(shape) ?? true;
}
