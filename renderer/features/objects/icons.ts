import {
  Activity,
  ArrowRightLeft,
  BrickWall,
  Circle,
  Crosshair,
  DoorClosed,
  Flag,
  Gem,
  LandPlot,
  ListChecks,
  LogIn,
  type LucideIcon,
  Pentagon,
  Pill,
  Rainbow,
  Redo,
  Square,
  TreePine,
  Type,
  UserRound,
  Zap,
} from 'lucide-react';
import type { Role, SceneObject, Shape } from '../../../core/scene/objects.ts';
import type { Placeable } from './tools/placeables.ts';

export const ROLE_ICONS: Record<Role['kind'], LucideIcon> = {
  none: Crosshair,
  collider: BrickWall,
  area: LandPlot,
  link: Redo,
  border: ArrowRightLeft,
  door: DoorClosed,
  teleport: LogIn,
  trap: Zap,
  item: Gem,
  spawn: UserRound,
  waypoint: Flag,
  route: ListChecks,
};

export const SHAPE_ICONS: Record<Shape['kind'], LucideIcon> = {
  point: Crosshair,
  rectangle: Square,
  ellipse: Circle,
  capsule: Pill,
  polygon: Pentagon,
  polyline: Activity,
  text: Type,
  prop: TreePine,
};

export const OVERPASS_ICON = Rainbow;

export const objectIcon = ({ role, shape }: SceneObject) =>
  role.kind === 'none' || role.kind === 'collider' ? SHAPE_ICONS[shape.kind] : ROLE_ICONS[role.kind];

export const placeableIcon = ({ id, kind }: Placeable) => (id === 'text' ? SHAPE_ICONS.text : ROLE_ICONS[kind]);
