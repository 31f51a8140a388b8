import type { Json } from '../../../scene/properties.ts';
import { isRecord, type JsonRecord, recordOf, recordsIn } from '../../syntax/record.ts';
import type { XmlElement } from '../../syntax/xml.ts';
import { cellRows } from './tile-data.ts';
import { LAYER_ELEMENTS, LISTED_ELEMENTS, SHAPE_MARKERS, WRAPPED_LISTS } from './vocabulary.ts';

/** Fields that JSON always has and XML leaves out. */
const LAYER_USUALS = { x: 0, y: 0, opacity: 1, visible: true, draworder: 'topdown' };
const USUALS: Record<string, JsonRecord> = {
  ...Object.fromEntries(LAYER_ELEMENTS.map(({ name }) => [name, LAYER_USUALS])),
  object: { name: '', type: '', width: 0, height: 0, rotation: 0, visible: true },
  tileset: { margin: 0, spacing: 0 },
  property: { type: 'string' },
  item: { type: 'string' },
};

/** Written as part of <image> or <data>. */
const IMAGE_FIELDS = ['imagewidth', 'imageheight', 'transparentcolor'];
const DATA_FIELDS = ['encoding', 'compression', 'startx', 'starty'];

/** Unused fields that came from JSON may have names that XML cannot hold. */
const XML_NAME = /^[A-Za-z_][\w.:-]*$/;

function leaf(name: string, fields: JsonRecord, children: XmlElement[] = [], text = ''): XmlElement {
  const written = Object.entries(fields).filter(
    ([field, value]) => typeof value !== 'object' && value !== USUALS[name]?.[field] && XML_NAME.test(field),
  );
  const attributes = written.map(([field, value]) => [
    field,
    String(typeof value === 'boolean' ? Number(value) : value),
  ]);
  return { name, attributes: Object.fromEntries(attributes), children, text };
}

function propertiesElement(list: Json): XmlElement {
  return leaf(
    'properties',
    {},
    recordsIn(list).map((property) => propertyElement('property', property)),
  );
}

function propertyElement(name: string, { value, ...fields }: JsonRecord): XmlElement {
  if (!Array.isArray(value)) return leaf(name, { ...fields, value: String(value) });
  if (fields.type === 'list')
    return leaf(
      name,
      fields,
      recordsIn(value).map((item) => propertyElement('item', item)),
    );
  return leaf(name, fields, value.length ? [propertiesElement(value)] : []);
}

function dataElement(layer: JsonRecord): XmlElement {
  const text = ({ data, width }: JsonRecord) =>
    data ? `\n${Array.isArray(data) ? cellRows(data, Number(width)).join(',\n') : data}\n` : '';
  const chunks = recordsIn(layer.chunks).map((chunk) => leaf('chunk', { ...chunk, data: null }, [], text(chunk)));
  const format = recordOf({ encoding: layer.encoding ?? 'csv', compression: layer.compression || undefined });
  return leaf('data', format, chunks, text(layer));
}

function imageElement({ image, imagewidth, imageheight, transparentcolor }: JsonRecord): XmlElement {
  const trans = typeof transparentcolor === 'string' ? transparentcolor.replace('#', '') : undefined;
  return leaf('image', recordOf({ source: image, trans, width: imagewidth, height: imageheight }));
}

function layerElement({ type, ...layer }: JsonRecord): XmlElement {
  return nestedElement(LAYER_ELEMENTS.find((each) => each.type === type)?.name ?? 'group', layer);
}

/** The children that stand for a field, or null for a field that is an attribute. */
function childrenFor(parent: string, record: JsonRecord, field: string): XmlElement[] | null {
  const value = record[field];
  if (field === 'image') return value ? [imageElement(record)] : [];
  if (IMAGE_FIELDS.includes(field) || (parent === 'layer' && DATA_FIELDS.includes(field))) return [];
  if (parent === 'layer' && (field === 'data' || field === 'chunks')) return [dataElement(record)];
  if (parent === 'object' && SHAPE_MARKERS.includes(field)) return value ? [leaf(field, {})] : [];
  if (field === 'wangid' || typeof value !== 'object') return null;
  if (field === 'properties') return [propertiesElement(value)];
  if (field === 'layers') return recordsIn(value).map(layerElement);
  if (field === 'text' && isRecord(value)) return [leaf(field, { ...value, text: null }, [], String(value.text ?? ''))];
  if (field === 'polygon' || field === 'polyline') {
    return [
      leaf(field, {
        points: recordsIn(value)
          .map(({ x, y }) => `${x},${y}`)
          .join(' '),
      }),
    ];
  }
  const wrapped = WRAPPED_LISTS.find((each) => each.field === field);
  const listed = LISTED_ELEMENTS.find((each) => each.parent === parent && each.field === field);
  const name = (wrapped ?? listed)?.name ?? field;
  if (!XML_NAME.test(name)) return [];
  if (parent === 'tile' && field === 'objectgroup' && isRecord(value)) return [layerElement(value)];
  const elements = (isRecord(value) ? [value] : recordsIn(value)).map((child) => nestedElement(name, child));
  return wrapped ? [leaf(wrapped.wrapper, {}, elements)] : elements;
}

function nestedElement(name: string, record: JsonRecord): XmlElement {
  const fields = Object.entries(record).map(([field, value]) => ({
    field,
    value,
    children: childrenFor(name, record, field),
  }));
  const attributes = fields.flatMap(({ field, value, children }) =>
    children ? [] : [[field, Array.isArray(value) ? value.join(',') : value]],
  );
  return leaf(
    name,
    Object.fromEntries(attributes),
    fields.flatMap(({ children }) => children ?? []),
  );
}

export function recordToXml({ type, ...document }: JsonRecord): XmlElement {
  return nestedElement(String(type), document);
}
