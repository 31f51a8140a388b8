// What a game's maps contain, as a designer would list it: the names that rules can be written for.
import { type Condition, literal } from '../../../scene/import-rules.ts';
import { foldName } from '../../paths.ts';
import type { PropertyText } from '../rules/subjects.ts';
import type { Sighting } from './sightings.ts';

export type ContentKind = Exclude<Condition, 'value'>;

export interface Content {
  kind: ContentKind;
  name: string;
  /** Of a rule that catches just this. */
  conditions: Partial<Record<Condition, string>>;
  sightings: Sighting[];
  /** Of cells and objects. */
  count: number;
  /** For a property: how many cells or objects have each value. */
  values: Map<string, number>;
}

/** `act10` and `act20` are one property that an object may have several times. */
function familyNamer(sightings: readonly Sighting[]): (name: string) => string {
  const stemOf = (name: string) => /^(.*\D)\d+$/.exec(name)?.[1];
  const names = new Set(sightings.flatMap(({ subject }) => subject.properties?.map(({ name }) => name) ?? []));
  const sizes = new Map<string | undefined, number>();
  for (const stem of [...names].map(stemOf)) sizes.set(stem, 1 + (sizes.get(stem) ?? 0));
  return (name) => {
    const stem = stemOf(name);
    return stem && (sizes.get(stem) ?? 0) > 1 ? `${literal(stem)}*` : literal(name);
  };
}

/** The most common first, within each kind. */
export function contentsOf(sightings: readonly Sighting[]): Content[] {
  const contents = new Map<string, Content>();
  const familyOf = familyNamer(sightings);
  for (const sighting of sightings) {
    const add = (kind: ContentKind, name: string, conditions: Content['conditions'], property?: PropertyText) => {
      const key = `${kind} ${kind === 'tile' ? name : foldName(name.trim())}`;
      const content: Content = contents.get(key) ?? {
        kind,
        name,
        conditions,
        sightings: [],
        count: 0,
        values: new Map(),
      };
      contents.set(key, content);
      if (property) content.values.set(property.text, sighting.count + (content.values.get(property.text) ?? 0));
      if (content.sightings.at(-1) === sighting) return;
      content.sightings.push(sighting);
      content.count += sighting.count;
    };
    const { layer = '', className, properties = [], tile, showsIntGrid } = sighting.subject;
    if (!showsIntGrid && tile?.intGrid?.value !== 0) add('layer', layer, { layer: literal(layer) });
    if (className) add('class', className, { class: literal(className) });
    for (const each of properties.filter((property) => !tile?.properties.includes(property))) {
      const family = familyOf(each.name);
      add('property', family === literal(each.name) ? each.name : family, { property: family }, each);
    }
    for (const each of tile?.properties ?? [])
      add('tileProperty', each.name, { tileProperty: literal(each.name) }, each);
    if (tile?.intGrid) {
      const { value, name } = tile.intGrid;
      const conditions = { layer: literal(layer), intGrid: literal((value && name) || String(value)) };
      add('intGrid', `${layer}: ${value ? name || value : 'empty cells'}`, conditions);
    } else if (tile) add('tile', tile.name, { tile: literal(tile.name) });
  }
  return [...contents.values()].sort((a, b) => b.count - a.count);
}

/** The most common first. */
export function commonValues({ values }: Content, most: number): string[] {
  return [...values]
    .sort(([, a], [, b]) => b - a)
    .slice(0, most)
    .map(([value]) => value);
}
