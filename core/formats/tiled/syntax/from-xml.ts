import type { Json } from '../../../scene/properties.ts';
import { type JsonRecord, recordOf } from '../../syntax/record.ts';
import type { XmlElement } from '../../syntax/xml.ts';
import { LAYER_ELEMENTS, LISTED_ELEMENTS, SHAPE_MARKERS, SWITCH_ATTRIBUTES, WRAPPED_LISTS } from './vocabulary.ts';

const TEXT_ATTRIBUTES = new Set(['name', 'class', 'type', 'value', 'fontfamily', 'version']);

function attributeValue(name: string, text: string): Json {
  if (SWITCH_ATTRIBUTES.has(name) && (text === '0' || text === '1')) return text === '1';
  return !TEXT_ATTRIBUTES.has(name) && Number.isFinite(Number(text)) && String(Number(text)) === text
    ? Number(text)
    : text;
}

function attributesOf({ attributes }: XmlElement): JsonRecord {
  return Object.fromEntries(Object.entries(attributes).map(([name, text]) => [name, attributeValue(name, text)]));
}

const childrenNamed = (element: XmlElement, name: string) => element.children.filter((child) => child.name === name);

/** A `property`, or an `item` of a list. */
function propertyFrom(element: XmlElement): JsonRecord {
  const { type, value = element.text } = element.attributes;
  const members = () => childrenNamed(element, 'properties').flatMap((list) => list.children.map(propertyFrom));
  const items = () => childrenNamed(element, 'item').map(propertyFrom);
  return { ...attributesOf(element), value: type === 'class' ? members() : type === 'list' ? items() : value };
}

function imageFields(image: XmlElement): JsonRecord {
  const { source, width, height, trans, format = 'png' } = image.attributes;
  const [embedded] = childrenNamed(image, 'data');
  return recordOf({
    image: embedded ? `data:image/${format};base64,${embedded.text}` : source,
    imagewidth: width,
    imageheight: height,
    transparentcolor: trans,
  });
}

function dataFields(data: XmlElement): JsonRecord {
  const chunks = childrenNamed(data, 'chunk').map((chunk) => ({ ...attributesOf(chunk), data: chunk.text }));
  return { ...attributesOf(data), ...(chunks.length || !data.text ? { chunks } : { data: data.text }) };
}

function pointsFrom({ attributes: { points = '' } }: XmlElement): Json {
  return (points.match(/\S+/g) ?? []).map((pair) => {
    const [x, ...y] = pair.split(',');
    return { x, y: y.join(',') };
  });
}

/** The fields that a child element stands for, or null for a child that is simply a nested record. */
function specialFields(child: XmlElement): JsonRecord | null {
  const { name, children } = child;
  if (name === 'properties') return { properties: childrenNamed(child, 'property').map(propertyFrom) };
  if (name === 'image') return imageFields(child);
  if (name === 'data') return dataFields(child);
  if (name === 'polygon' || name === 'polyline') return { [name]: pointsFrom(child) };
  if (name === 'text') return { text: { ...attributesOf(child), text: child.text } };
  if (SHAPE_MARKERS.includes(name)) return { [name]: true };
  const wrapped = WRAPPED_LISTS.find(({ wrapper }) => wrapper === name);
  return wrapped ? { [wrapped.field]: children.map(nestedRecord) } : null;
}

function nestedRecord(element: XmlElement): JsonRecord {
  const fields = new Map(Object.entries(attributesOf(element)));
  const append = (field: string, record: JsonRecord) => {
    const earlier = fields.get(field);
    if (Array.isArray(earlier)) earlier.push(record);
    else fields.set(field, earlier === undefined ? [record] : [earlier, record]);
  };
  const holdsLayers = element.name === 'map' || element.name === 'group';
  for (const child of element.children) {
    const special = specialFields(child);
    const layer = holdsLayers && LAYER_ELEMENTS.find(({ name }) => name === child.name);
    const listed = LISTED_ELEMENTS.find(({ parent, name }) => parent === element.name && name === child.name);
    if (special) for (const [field, value] of Object.entries(special)) fields.set(field, value);
    else if (layer) append('layers', { ...nestedRecord(child), type: layer.type });
    else if (listed || fields.has(child.name)) append(listed?.field ?? child.name, nestedRecord(child));
    else fields.set(child.name, nestedRecord(child));
  }
  return Object.fromEntries(fields);
}

export function recordFromXml(root: XmlElement): JsonRecord {
  return { ...nestedRecord(root), type: root.name };
}
