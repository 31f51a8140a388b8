// The custom properties through which a Tiled map speaks of navigation.

import { InputError } from '../../errors.ts';
import { isWithinBound, type NumberField, numberRange } from '../../scene/kinds/field.ts';
import { type Annotated, NO_OBJECT, type Property } from '../../scene/properties.ts';
import { numberFrom, switchFrom, wrongValue } from '../syntax/fields.ts';
import { type JsonRecord, recordOf } from '../syntax/record.ts';
import { sourceNotes } from './foreign.ts';
import { propertiesFrom, propertyRecords } from './properties.ts';

/** On a tile. A layer has only the first. */
export const SOLID_PROPERTIES = ['collides', 'solid', 'collision'];

export const sameName = (a: string, b: string) => a.trim().toLowerCase() === b.trim().toLowerCase();

const named = (properties: readonly Property[], name: string) => properties.filter((each) => sameName(each.name, name));

/** "2,5" is two and a half, but "2,500" could as well be thousands. */
function amountFrom({ name, value }: Property): number | undefined {
  if (typeof value !== 'string') return typeof value === 'number' ? value : undefined;
  if (/^\s*[1-9]\d{0,2},\d{3}\s*$/.test(value)) {
    const readings = `${value.replace(',', '.').trim()} or ${value.replace(',', '').trim()}`;
    throw new InputError(`"${name}" is "${value}", which could mean ${readings}. Write it as one of those.`);
  }
  return numberFrom(value.replace(',', '.'));
}

function wordsFrom(property: Property): string[] | undefined {
  const items = property.type === 'list' ? property.value : [property];
  if (items.some(({ value }) => typeof value === 'object')) return undefined;
  return items.flatMap(({ value }) => String(value).split(',')).flatMap((word) => word.trim() || []);
}

/** What an element has from elsewhere. */
export interface Inheritance {
  /** Of its class. */
  defaults: readonly Property[];
  /** A tile object has its tile's properties, which outweigh the defaults. */
  tile?: Annotated;
  /** Turns an enum that is stored as a number into its name. */
  spelled(property: Property): Property;
}

const NO_INHERITANCE: Inheritance = { defaults: [], spelled: (property) => property };

/** Tiled gives a new member of a class 0 or no text, which to navigation means that nobody has set it. */
export const isBlank = ({ value }: Property) => value === 0 || value === '';

function isFromClass(element: Annotated, { name }: Property): boolean {
  const { defaults } = sourceNotes(element);
  return Array.isArray(defaults) && defaults.includes(name);
}

/** An element's properties but for the blank ones that it has from its class. */
export function setProperties(element: Annotated): Property[] {
  return element.properties.filter((property) => !(isBlank(property) && isFromClass(element, property)));
}

/** The names of those of an element's enums that its properties hold as numbers. */
export function spelledEnums(element: Annotated): Property[] {
  return propertiesFrom(sourceNotes(element).enums);
}

/** Takes the properties that mean something to Polku out of an element's own and its class's, and leaves the rest. */
export class ConventionReader {
  /** Later ones win. */
  private readonly candidates: readonly Property[];
  /** Those of the class that the element does not set, as its tile has them. */
  private readonly defaults: readonly Property[];
  private readonly spelled: Inheritance['spelled'];
  private readonly used = new Set<Property>();
  private readonly asked: string[] = [];

  constructor(
    private readonly own: readonly Property[],
    private readonly warn: (warning: string) => void,
    { defaults, tile, spelled } = NO_INHERITANCE,
  ) {
    const ofTile = tile ? tile.properties.filter((property) => !isFromClass(tile, property)) : [];
    const settled = [...own, ...(tile && defaults.length ? takenProperties(tile) : [])];
    this.candidates = [...defaults.filter((property) => !isBlank(spelled(property))), ...ofTile, ...own];
    this.defaults = defaults
      .filter(({ name }) => !settled.some((each) => each.name === name))
      .map((property) => ofTile.find(({ name }) => name === property.name) ?? property);
    this.spelled = spelled;
  }

  private take<T>(name: string, convert: (property: Property, stored: Property) => T | undefined): T | undefined {
    this.asked.push(name);
    const property = named(this.candidates, name).at(-1);
    const value = property && convert(this.spelled(property), property);
    if (property && value !== undefined) this.used.add(property);
    return value;
  }

  flag(name: string): boolean | undefined {
    return this.take(name, (property) => {
      const flag = typeof property.value === 'object' ? undefined : switchFrom(property.value);
      if (flag === undefined) this.warn(`"${property.name}" is neither true nor false, so it has no effect.`);
      return flag;
    });
  }

  /** Numbers count as text, since keys are often numbered. */
  text(name: string): string | undefined {
    return this.take(name, ({ value }) => (typeof value === 'object' ? undefined : String(value).trim()));
  }

  /** Only text that is not blank. */
  name(name: string): string | undefined {
    return this.take(name, ({ type, value, className }) => {
      if (type === 'int' && className) {
        this.warn(
          `"${name}" has no effect, since no Tiled project gives a name to ${value} in the enum "${className}".`,
        );
      }
      return (type === 'string' && value.trim()) || undefined;
    });
  }

  /** The id that an object property holds. */
  objectId(name: string): number | undefined {
    return this.take(name, ({ type, value }) => (type === 'object' ? value : undefined));
  }

  /** From comma-separated text or a list. */
  words(name: string): string[] | undefined {
    return this.take(name, wordsFrom);
  }

  /** A blank counts as absent. */
  amount(name: string, bound: NumberField['bound'] = 'above zero'): number | undefined {
    return this.take(name, (_spelled, property) => {
      if (String(property.value).trim() === '') return undefined;
      const amount = amountFrom(property);
      if (amount !== undefined && isWithinBound({ bound }, amount)) return amount;
      throw wrongValue(
        property.name,
        `a number ${numberRange({ bound })}`,
        typeof property.value === 'object' ? [] : property.value,
      );
    });
  }

  /** The game's own properties, with its class's defaults. */
  remaining(): Property[] {
    return [...this.own.filter((property) => !this.used.has(property)), ...this.remainingDefaults()];
  }

  private remainingDefaults(): Property[] {
    return this.defaults.filter(({ name }) => !this.asked.some((each) => sameName(each, name)));
  }

  /** The properties taken, as the source spelt them, for `conventionProperties`. Polku's own need no such note. */
  notes(): JsonRecord {
    const taken = [...this.used].filter(({ name }) => !name.startsWith('polku')).map(this.spelled);
    // In a fixed order, so that a trip through Tiled changes nothing in the project.
    taken.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
    const enums = this.remaining().filter((property) => this.spelled(property) !== property);
    const defaults = this.remainingDefaults().map(({ name }) => name);
    return recordOf({
      conventions: taken.length ? propertyRecords(taken) : undefined,
      enums: enums.length ? propertyRecords(enums.map(this.spelled)) : undefined,
      defaults: defaults.length ? defaults : undefined,
    });
  }
}

export interface Convention {
  name: string;
  /** Null when there is nothing to say. */
  value: string | number | boolean | null;
  /** What a reader takes it to be when it is left out. */
  usual?: string | number | boolean;
  /** For the name of an object, which the source may have given as a reference. */
  objectId?: number;
  /** For text that is a comma-separated list, a number that is an object's id, or a whole number. */
  form?: 'words' | 'object' | 'whole';
}

export const textConvention = (name: string, value = ''): Convention => ({ name, value, usual: '' });

export function wordsConvention(name: string, words: readonly string[] = []): Convention {
  return { ...textConvention(name, words.join(',')), form: 'words' };
}

export function takenProperties(element: Annotated): Property[] {
  return propertiesFrom(sourceNotes(element).conventions);
}

function propertyOf(name: string, value: string | number | boolean, form: Convention['form']): Property {
  if (form === 'object' || form === 'whole')
    return { name, type: form === 'whole' ? 'int' : form, value: Number(value) };
  if (typeof value === 'string') return { name, type: 'string', value };
  return typeof value === 'number' ? { name, type: 'float', value } : { name, type: 'bool', value };
}

/** Whether a reader would take the property for a value, where it might pass over one that makes no sense to it. */
function wouldBeRead({ type, value }: Property, convention: Convention): boolean {
  if (typeof value === 'object') return false;
  if (typeof convention.value === 'boolean') return switchFrom(value) !== undefined;
  return String(value).trim() !== '' && (convention.name !== 'area' || type === 'string');
}

function stillSays(original: Property, { name, value, objectId, form }: Convention): boolean {
  if (original.type === 'object' && typeof value === 'string')
    return original.value === (value || objectId ? objectId : NO_OBJECT);
  if (form === 'words') return wordsFrom(original)?.join(',') === value;
  if (typeof original.value === 'object') return false;
  if (typeof value === 'boolean') return switchFrom(original.value) === value;
  if (typeof value === 'number') return amountFrom(original) === value;
  return name === 'area' ? sameName(String(original.value), String(value)) : String(original.value) === value;
}

/**
 * An element's own properties with the conventions added. One that the source had keeps its spelling, and stays even
 * at its usual value, since the game may read it. An own property that would be mistaken for a convention gives way.
 */
export function conventionProperties(
  element: Annotated,
  conventions: readonly Convention[],
  warn: (warning: string) => void,
  inherited: readonly Property[] = [],
): Property[] {
  const taken = takenProperties(element);
  // Written out, a blank default such as a tile's `cost` of 0 would count as set.
  let properties = setProperties(element);
  for (const convention of conventions) {
    const { name, value, usual } = convention;
    const [original] = named(taken, name);
    const needed = value !== null && (value !== usual || !!original || named(inherited, name).length > 0);
    const clashing = named(properties, name).filter((own) => needed || wouldBeRead(own, convention));
    if (clashing.some((own) => own.value !== value)) {
      warn(`A custom property "${name}" was left out, since Tiled maps use that name for navigation.`);
    }
    properties = properties.filter((own) => !clashing.includes(own));
    if (value === null || !(needed || clashing.length)) continue;
    const unchanged = original && stillSays(original, convention);
    properties = [...properties, unchanged ? original : propertyOf(original?.name ?? name, value, convention.form)];
  }
  return properties;
}
