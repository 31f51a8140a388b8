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
import type { ObjectKind } from '../../../core/scene/kinds/kind.ts';
import { KINDS } from '../../../core/scene/kinds/kinds.ts';
import type { Role, SceneObject, Shape } from '../../../core/scene/objects.ts';
import type { Placeable } from './tools/placeables.ts';

const KIND_ICONS: Record<ObjectKind['icon'], LucideIcon> = {
  crosshair: Crosshair,
  wall: BrickWall,
  plot: LandPlot,
  arc: Redo,
  exchange: ArrowRightLeft,
  door: DoorClosed,
  enter: LogIn,
  lightning: Zap,
  gem: Gem,
  person: UserRound,
  flag: Flag,
  checklist: ListChecks,
};

export const kindIcon = (kind: Role['kind']) => KIND_ICONS[KINDS[kind].icon];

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
  role.kind === 'none' || role.kind === 'collider' ? SHAPE_ICONS[shape.kind] : kindIcon(role.kind);

export const placeableIcon = ({ id, kind }: Placeable) => (id === 'text' ? SHAPE_ICONS.text : kindIcon(kind));
