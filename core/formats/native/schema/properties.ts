import * as z from 'zod';
import type { Annotated, Json, Property, PropertyValue } from '../../../scene/properties.ts';
import { type Fields, list, variants } from './fields.ts';

function valueFields<Name>(name: Name) {
  const typed = <Value>(value: z.ZodType<Value>) => ({ ...name, className: z.string().optional(), value });
  return {
    string: typed(z.string()),
    color: typed(z.string()),
    file: typed(z.string()),
    int: typed(z.number()),
    float: typed(z.number()),
    object: typed(z.number()),
    bool: typed(z.boolean()),
    class: typed(z.array(z.lazy(() => property))),
    list: typed(z.array(z.lazy(() => propertyValue))),
  };
}

const propertyValue: z.ZodType<PropertyValue> = variants<PropertyValue, 'type'>('type', valueFields({})).meta({
  id: 'PropertyValue',
});

const property: z.ZodType<Property> = variants<Property, 'type'>('type', valueFields({ name: z.string() })).meta({
  id: 'Property',
});

/** JSON.parse reads 1e999 as Infinity, which would be written back as null. */
function isFiniteThroughout(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  return typeof value !== 'object' || value === null || Object.values(value).every(isFiniteThroughout);
}

export const json = z.custom<Json>(isFiniteThroughout, 'a number in here is too large');

export const annotated: Fields<Annotated> = {
  properties: list(property),
  foreign: z.record(z.string(), json).optional(),
};
