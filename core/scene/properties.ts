export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** `object` is an object's id in the same scene. `className` names a custom type or enum of the source editor. */
export type PropertyValue = { className?: string } & (
  | { type: 'string' | 'color' | 'file'; value: string }
  | { type: 'int' | 'float' | 'object'; value: number }
  | { type: 'bool'; value: boolean }
  | { type: 'class'; value: Property[] }
  | { type: 'list'; value: PropertyValue[] }
);

/** What an `object` property holds while it refers to none. */
export const NO_OBJECT = 0;

export type Property = PropertyValue & { name: string };

/** What every element of a project can carry besides its own fields. */
export interface Annotated {
  properties: Property[];
  /** Imported data that Polku does not use, by format name, kept so that an export can write it back. */
  foreign?: Record<string, Json>;
}
