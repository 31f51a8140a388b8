import type { CellRange } from '../../../scene/cells.ts';
import type { Layer, ObjectLayer, TileLayer } from '../../../scene/layers.ts';
import type { Scene } from '../../../scene/project.ts';
import { isSolidLayerName } from '../../importing/treatment.ts';
import { colorToArgb } from '../../syntax/argb-colors.ts';
import { type JsonRecord, recordOf } from '../../syntax/record.ts';
import { ConventionReader, conventionProperties } from '../conventions.ts';
import { inSourceOrder } from '../draw-order.ts';
import { OVERHEAD_PROPERTY } from '../field-names.ts';
import { unusedFields } from '../foreign.ts';
import { propertiesField } from '../properties.ts';
import { layerTreatment } from '../role-names.ts';
import { cellFields } from './cells.ts';
import type { GidNumbering } from './gids.ts';
import type { ExportJob } from './job.ts';
import { objectRecord } from './objects.ts';

/** The map that layers are written into. */
export interface LayerHome {
  job: ExportJob;
  gids: GidNumbering;
  /** The map's cells, or null for an infinite map. */
  grid: CellRange | null;
  scene: Scene;
}

function tileLayerProperties(layer: TileLayer, job: ExportJob) {
  const solid = { name: 'collides', value: layer.solid, usual: isSolidLayerName(layer.name) };
  const overhead = { name: OVERHEAD_PROPERTY, value: layer.overhead ?? false, usual: false };
  return conventionProperties(layer, [solid, ...job.areaConventions(layer, layer.area), overhead], job.warn);
}

function objectRecords(layer: ObjectLayer, home: LayerHome): JsonRecord[] {
  const treatment = layerTreatment(layer, new ConventionReader(layer.properties, home.job.warn));
  return inSourceOrder(layer).map((object) => objectRecord(object, { ...home, layer: treatment }));
}

function kindFields(layer: Layer, home: LayerHome): JsonRecord {
  switch (layer.kind) {
    case 'tiles':
      return { type: 'tilelayer', ...cellFields(layer, home.grid, home.gids) };
    case 'objects':
      return {
        type: 'objectgroup',
        draworder: unusedFields(layer).draworder ?? 'index',
        objects: objectRecords(layer, home),
      };
    case 'group':
      return { type: 'group', layers: layer.layers.map((child) => layerRecord(child, home)) };
    case 'image': {
      const repeat = recordOf({ repeatx: layer.repeatX || undefined, repeaty: layer.repeatY || undefined });
      return { type: 'imagelayer', image: '', ...repeat, ...home.job.imageFields(layer.image, '') };
    }
  }
}

export function layerRecord(layer: Layer, home: LayerHome): JsonRecord {
  const { id, name, visible, locked, opacity, offset, tint } = layer;
  return recordOf({
    ...{ id, name, visible, opacity, x: 0, y: 0, locked: locked || undefined },
    ...(offset.x || offset.y ? { offsetx: offset.x, offsety: offset.y } : {}),
    ...unusedFields(layer),
    ...(tint ? { tintcolor: colorToArgb(tint) } : {}),
    ...propertiesField(layer.kind === 'tiles' ? tileLayerProperties(layer, home.job) : layer.properties),
    ...kindFields(layer, home),
  });
}
