// Builders for schemas that both read and write, and that the compiler holds to the model's types.
import * as z from 'zod';
import { LIMITS } from '../../../scene/limits.ts';

/** A schema for every field of T, optional ones too: a field added to the model fails to compile until it is listed. */
export type Fields<T> = {
  [Key in keyof T]-?: undefined extends T[Key]
    ? z.ZodOptional<z.ZodType<Exclude<T[Key], undefined>>>
    : z.ZodType<T[Key]>;
};

type Plain = Record<string, unknown>;

/** The model's side of a codec. `z.custom` would do, but runs a check on each value that can never fail. */
export const unchecked = <T>() => z.unknown() as z.ZodType<T, T>;

/** Reading refuses a field that it does not know, as a save would lose it. Writing takes the listed fields alone. */
function listedFields<T>(stored: z.ZodType, keysOf: (value: Plain) => string[]): z.ZodType<T> {
  const schema = z.codec(stored, unchecked<Plain>(), {
    decode: (value) => value as Plain,
    encode: (value) => {
      const listed: Plain = {};
      for (const key of keysOf(value)) if (value[key] !== undefined) listed[key] = value[key];
      return listed;
    },
  });
  // Sound because `Fields` has checked each field against T.
  return schema as z.ZodType as z.ZodType<T>;
}

/** As `fields`, for a shape that is derived from the same descriptors as T. */
export function record<T>(shape: z.ZodRawShape): z.ZodType<T> {
  const keys = Object.keys(shape);
  return listedFields(z.strictObject(shape), () => keys);
}

/** Fields are written in the order given. */
export function fields<T>(shape: Fields<T>): z.ZodType<T> {
  return record(shape);
}

type Untagged<T, Tag extends keyof T, Kind> = T extends unknown ? (Kind extends T[Tag] ? Omit<T, Tag> : never) : never;

/** A union told apart by `tag`. Every value of the tag needs its fields. */
export function variants<T extends Record<Tag, string>, Tag extends string = 'kind'>(
  tag: Tag,
  shapes: { [Kind in T[Tag]]: Fields<Untagged<T, Tag, Kind>> },
): z.ZodType<T> {
  return taggedUnion(tag, shapes);
}

/** As `variants`, for shapes that are derived from the same descriptors as T. */
export function taggedUnion<T>(tag: string, shapes: Record<string, object>): z.ZodType<T> {
  const options = new Map(
    Object.entries(shapes).map(([kind, shape]) => [kind, z.strictObject({ [tag]: z.literal(kind), ...shape })]),
  );
  const [first, ...others] = options.values();
  return listedFields(z.discriminatedUnion(tag, [first, ...others]), (value) =>
    Object.keys(options.get(String(value[tag]))?.shape ?? value),
  );
}

/** Compares one level deep, which is as deep as usual values go. */
function isSame(value: unknown, usual: unknown): boolean {
  if (typeof value !== 'object' || typeof usual !== 'object' || !value || !usual) return value === usual;
  const keys = Object.keys(value);
  return (
    keys.length === Object.keys(usual).length &&
    keys.every((key) => Reflect.get(value, key) === Reflect.get(usual, key))
  );
}

/** Left out of the file while it has its usual value, which is also what files older than the field get. */
export function usually<T>(schema: z.ZodType<T>, usual: NoInfer<T>): z.ZodType<T> {
  const text = JSON.stringify(usual);
  const fresh = (): T => (typeof usual === 'object' ? JSON.parse(text) : usual);
  return z.codec(schema.optional().meta({ default: usual }), unchecked<T>(), {
    decode: (stored) => (stored === undefined ? fresh() : stored),
    encode: (value) => (isSame(value, usual) ? undefined : value),
  });
}

export const list = <T>(element: z.ZodType<T>) => usually(z.array(element), []);
export const flag = (usual: boolean) => usually(z.boolean(), usual);

export const wholeKey = z.string().regex(/^(0|[1-9]\d{0,8})$/, 'expected a whole number');

/** Any `id` as a key. */
export const idKey = z.string().regex(/^\d{1,10}$/, 'expected a whole number');

/** Keyed by whole numbers, which JavaScript keeps in order. */
export function byNumber<T>(element: z.ZodType<T>): z.ZodType<Record<number, T>> {
  return usually(z.record(wholeKey, element), {});
}

export const text = usually(z.string(), '');
/** A pack holds it in 32 bits. */
export const id = z.uint32();
/** An id, or a name to look up. */
export const reference = z.union([id, z.string()]);
export const cost = z.number().positive();
export const color = z.string().regex(/^#[\da-fA-F]{6}([\da-fA-F]{2})?$/, 'expected a colour such as #4cc9f0');

/** Worded only when needed, since a process takes 20 ms to format its first number. */
export const beyond = (limit: keyof typeof LIMITS) => ({
  error: () => `past the limit of ${LIMITS[limit].most.toLocaleString('en-US')} ${LIMITS[limit].unit}`,
});

export const coordinate = z
  .number()
  .min(-LIMITS.coordinate.most, beyond('coordinate'))
  .max(LIMITS.coordinate.most, beyond('coordinate'));
export const tileSize = z.number().positive().max(LIMITS.tileSize.most, beyond('tileSize'));
export const radius = z.number().min(0).max(LIMITS.radius.most, beyond('radius'));
