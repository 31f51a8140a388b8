// A map saves only the properties that differ from their class's defaults, and may save an enum as a number.
// The defaults and the names are in the Tiled project's file.
import { InputError } from '../../../errors.ts';
import type { Property, PropertyValue } from '../../../scene/properties.ts';
import type { JsonRecord } from '../../syntax/record.ts';
import { propertiesFrom } from '../properties.ts';

/** In one value with all its defaults. Classes that hold classes can multiply a small file without bound. */
const MOST_MEMBERS = 10_000;
const DEEPEST_CLASS = 16;

/** The classes that a value lies within, and how many members the outermost has been given. */
interface Filling {
  within: readonly string[];
  total: { members: number };
}

/** The classes and enums of one Tiled project. */
export class CustomTypes {
  private readonly classes = new Map<string, Property[]>();
  private readonly enums = new Map<string, { names: string[]; areFlags: boolean }>();
  private readonly filledDefaults = new Map<string, Property[]>();

  constructor(readonly records: readonly JsonRecord[] = []) {
    for (const { type, name, members, values, valuesAsFlags } of records) {
      if (type === 'class') this.classes.set(String(name), propertiesFrom(members));
      if (type === 'enum' && Array.isArray(values)) {
        this.enums.set(String(name), { names: values.map(String), areFlags: valuesAsFlags === true });
      }
    }
  }

  defaultsOf(className: string): Property[] {
    const known = this.filledDefaults.get(className);
    if (known) return known;
    const defaults = (this.classes.get(className) ?? []).map((member) => this.filled(member));
    this.filledDefaults.set(className, defaults);
    return defaults;
  }

  /** A value of a class with the members that it leaves out: those of `fallback` first, and then its class's. */
  filled<Value extends PropertyValue>(
    given: Value,
    fallback?: PropertyValue,
    { within, total }: Filling = { within: [], total: { members: 0 } },
  ): Value {
    // JSON does not say what type a member has.
    const className = given.className ?? fallback?.className;
    const value = className === given.className ? given : { ...given, className };
    if (value.type === 'list')
      return { ...value, value: value.value.map((item) => this.filled(item, undefined, { within, total })) };
    if (value.type !== 'class' || !className || within.includes(className) || within.length > DEEPEST_CLASS)
      return value;

    const inner = { within: [...within, className], total };
    const members = new Map<string, Property>();
    const fallbacks = fallback?.type === 'class' ? fallback.value : [];
    for (const member of [...(this.classes.get(className) ?? []), ...fallbacks, ...value.value]) {
      if (++total.members > MOST_MEMBERS) {
        throw new InputError(
          `The class "${inner.within[0]}" is past the limit of ${MOST_MEMBERS} members, with those of its members.`,
        );
      }
      members.set(member.name, this.filled(member, members.get(member.name), inner));
    }
    return { ...value, value: [...members.values()] };
  }

  /** An enum that is stored as a number, as Tiled would store it as text. Any other property is left as it is. */
  readonly spelled = (property: Property): Property => {
    const type = property.type === 'int' && this.enums.get(property.className ?? '');
    if (!type) return property;
    const { name, className, value } = property;
    const text = type.areFlags ? type.names.filter((_, bit) => (value >>> bit) & 1).join(',') : type.names[value];
    return text === undefined ? property : { name, type: 'string', className, value: text };
  };
}
