import { transformPoint } from '../../../geometry/transform.ts';
import { KINDS } from '../../../scene/kinds/kinds.ts';
import { typeOf } from '../../../scene/object-types/object-type.ts';
import type { PropShape, SceneObject } from '../../../scene/objects.ts';
import { figureTransform } from '../../../scene/placement.ts';
import type { Scene } from '../../../scene/project.ts';
import { tileInfoOf, tilesetOf } from '../../../scene/tilesets.ts';
import type { Treatment } from '../../importing/treatment.ts';
import { Fields } from '../../syntax/fields.ts';
import { isRecord, type JsonRecord } from '../../syntax/record.ts';
import { swapDiagonalSize, tilesetAnchor } from '../anchors.ts';
import { conventionProperties, isBlank, setProperties } from '../conventions.ts';
import { unusedFields } from '../foreign.ts';
import { propertiesField } from '../properties.ts';
import { ROLE_PROPERTY, roleOfClass, roleOnLayer } from '../role-names.ts';
import { roleMembers } from './custom-types.ts';
import type { GidNumbering } from './gids.ts';
import type { ExportJob } from './job.ts';
import { roleConventions } from './roles.ts';

/** Where a set of objects lies. */
export interface ObjectHome {
  job: ExportJob;
  /** Null inside a tile. */
  gids: GidNumbering | null;
  /** What a reader would make of an object whose class says nothing. */
  layer: Treatment;
  /** Null inside a tile. */
  scene: Scene | null;
}

const UNSET_FIELDS = { name: '', type: '', width: 0, height: 0, rotation: 0, visible: true };

/** In map units. Below this, an origin has moved by rounding alone. */
const SAME_PLACE = 1e-9;

/** Tiled has one anchor for a whole tileset, so a prop with another moves its origin to that one. */
function propFields(object: SceneObject, prop: PropShape, { job, gids }: ObjectHome): JsonRecord {
  const { width, height, anchor } = swapDiagonalSize(prop);
  const [tileset, gid] = [tilesetOf(job.project.tilesets, prop.tile), gids?.gidOf(prop.tile)];
  // With no tile to show it is a rectangle, whose origin is its top left.
  const wanted = tileset && gid ? tilesetAnchor(tileset) : { x: 0, y: 0 };
  const shift = { x: (wanted.x - anchor.x) * width, y: (wanted.y - anchor.y) * height };
  const moved = Math.abs(shift.x) + Math.abs(shift.y) > SAME_PLACE;
  return {
    ...(gid ? { gid } : {}),
    ...(moved ? { ...transformPoint(figureTransform(object), shift) } : {}),
    width,
    height,
  };
}

function shapeFields(object: SceneObject, home: ObjectHome): JsonRecord {
  const { shape } = object;
  if (shape.kind === 'prop') return propFields(object, shape, home);
  if (shape.kind === 'point') return { point: true };
  if ('points' in shape) return { [shape.kind]: shape.points.map(({ x, y }) => ({ x, y })) };
  const size = { width: shape.width, height: shape.height };
  if (shape.kind !== 'text') return shape.kind === 'rectangle' ? size : { ...size, [shape.kind]: true };
  const style = unusedFields(object).text;
  return { ...size, text: { ...(isRecord(style) ? style : {}), text: shape.text } };
}

export function objectRecord(object: SceneObject, home: ObjectHome): JsonRecord {
  const { id, name, className, x, y, rotation, visible, shape, role } = object;
  const { job } = home;
  const tileInfo = shape.kind === 'prop' ? tileInfoOf(job.project.tilesets, shape.tile) : undefined;
  const gameClass = className || tileInfo?.className || '';
  const implied = roleOfClass(gameClass) ?? roleOnLayer(home.layer, shape, !home.gids);
  const byClass = implied !== role.kind && !gameClass && role.kind !== 'none';
  const conventions = [
    { name: ROLE_PROPERTY, value: role.kind, usual: byClass ? role.kind : implied },
    ...roleConventions(object, job, home.scene),
  ];
  const type = typeOf(job.project, object);
  const inherited = [
    ...(tileInfo ? setProperties(tileInfo) : []),
    ...(type ? roleMembers(type, job).filter((each) => !isBlank(each)) : []),
  ];
  const { text: _style, ...unused } = unusedFields(object);
  const record = {
    ...{
      id,
      name,
      type: byClass ? KINDS[role.kind].tiledClasses[0] : className,
      x,
      y,
      width: 0,
      height: 0,
      rotation,
      visible,
    },
    ...unused,
    ...(typeof unused.template === 'string' && { template: job.rebased(unused.template, home.scene) }),
    ...propertiesField(conventionProperties(object, conventions, job.warn, inherited)),
    ...shapeFields(object, home),
  };
  // The template was missing at import. Once it is back, any field written here would override its own.
  return unused.template ? new Fields(record).rest(UNSET_FIELDS) : record;
}
