// The model's word for each value of the schema's enums, in the schema's order.

export const PROPERTY_TYPES = ['string', 'color', 'file', 'int', 'float', 'object', 'bool', 'class', 'list'] as const;

export const SHAPE_KINDS = ['point', 'rectangle', 'ellipse', 'capsule', 'polygon', 'polyline', 'text', 'prop'] as const;

export const ROLE_KINDS = [
  'none',
  'collider',
  'area',
  'link',
  'border',
  'door',
  'teleport',
  'trap',
  'item',
  'spawn',
  'route',
  'waypoint',
] as const;

export const FITS = ['none', 'stretch', 'contain'] as const;

export const LAYER_KINDS = ['tiles', 'objects', 'image', 'group'] as const;

export const VALUE_KINDS = ['empty', 'flag', 'number', 'text', 'enumValue', 'point', 'object', 'list'] as const;

export const FIELD_TYPES = ['flag', 'number', 'text', 'color', 'enum', 'point', 'reference'] as const;
