// Warns of what looks like collision by its name, though neither the conventions nor a rule took it.
import type { Layer } from '../../scene/layers.ts';
import { objectSolids } from '../../scene/placement.ts';
import type { Project } from '../../scene/project.ts';
import { makeTile, type Tile } from '../../scene/tile.ts';
import { tileInfoOf } from '../../scene/tilesets.ts';
import { switchFrom } from '../syntax/fields.ts';
import { counted } from '../text.ts';
import { SOLID_PROPERTIES, sameName } from '../tiled/conventions.ts';
import { countTiles, type SourceLayer, SubjectFinder, sourceLayers } from './rules/placed.ts';
import type { RuleSet } from './rules/rule-set.ts';
import { allProperties, type PropertyText, propertyTexts, type Subject } from './rules/subjects.ts';
import { meaningOf } from './rules/tile-meanings.ts';
import { looksSolid, saysCollision } from './survey/words.ts';
import { isSolidLayerName } from './treatment.ts';

/** One object, or the cells of a layer that hold one tile. */
interface Thing {
  subject: Subject;
  count: number;
}

interface Clue {
  kind: 'layer' | 'class' | 'property' | 'tile property' | 'IntGrid value';
  name: string;
}

/** Such as `collides` set to false. Its maker has then decided. */
const saysNotSolid = ({ name, text }: PropertyText) =>
  switchFrom(text) === false && SOLID_PROPERTIES.some((each) => sameName(each, name));

const isCollisionLayer = (layer: Layer) =>
  (layer.kind === 'tiles' && layer.solid) ||
  (layer.kind === 'objects' && layer.objects.some(({ role }) => role.kind === 'collider'));

class FreeThings {
  private readonly finder: SubjectFinder;
  /** A game repeats a few names many times. */
  private readonly looks = new Map<string, boolean>();
  private readonly hasTellingTile: boolean;

  constructor(private readonly project: Project) {
    this.finder = new SubjectFinder(project.tilesets);
    const isTelling = (tile: Tile) => this.isFree(tile) && this.cluesOf(this.finder.ofTile(tile)).length > 0;
    this.hasTellingTile = project.tilesets.some(({ id, tiles }) =>
      Object.keys(tiles).some((tileId) => isTelling(makeTile(id, Number(tileId)))),
    );
  }

  /** The names of a thing that suggest that it blocks. */
  cluesOf({ layer = '', className = '', properties = [], tile }: Subject): Clue[] {
    const ofTile = tile?.properties ?? [];
    if ([...properties, ...ofTile].some(saysNotSolid)) return [];
    const flags = (kind: Clue['kind'], list: PropertyText[]) =>
      list.filter(({ text }) => switchFrom(text)).map(({ name }) => ({ kind, name }));
    const clues: Clue[] = [
      { kind: 'layer', name: layer },
      { kind: 'class', name: className },
      { kind: 'IntGrid value', name: tile?.intGrid?.name ?? '' },
      ...flags('tile property', ofTile),
      ...flags(
        'property',
        properties.filter((each) => !ofTile.includes(each)),
      ),
    ];
    return clues.filter(({ name }) => this.looksSolid(name));
  }

  /** What a layer leaves free, and whether it has anything solid. Cells are counted only if a name may tell. */
  on(source: SourceLayer): { things: Thing[]; isPartlySolid: boolean } {
    const { layer, name, offset, intGrid } = source;
    const { tilesets } = this.project;
    if (layer.kind === 'objects') {
      const free = layer.objects.filter((object) => !objectSolids({ object, offset }, tilesets).length);
      const things = free
        .filter(({ role, shape }) => role.kind === 'none' && shape.kind !== 'point' && shape.kind !== 'text')
        .map((object) => ({ subject: this.finder.ofObject(object, source), count: 1 }));
      return { things, isPartlySolid: free.length < layer.objects.length };
    }
    const mayTell = intGrid !== 'tiles' && (this.hasTellingTile || this.looksSolid(name));
    const counts = mayTell && !layer.solid && layer.area === undefined ? [...countTiles(layer.cells)] : [];
    const free = counts.filter(([tile]) => this.isFree(tile));
    const things = free.map(([tile, count]) => ({ subject: this.finder.ofTile(tile, source), count }));
    return { things, isPartlySolid: free.length < counts.length };
  }

  private isFree(tile: Tile): boolean {
    return meaningOf(tileInfoOf(this.project.tilesets, tile)) === 'nothing';
  }

  private looksSolid(name: string): boolean {
    const answer = this.looks.get(name) ?? looksSolid(name);
    this.looks.set(name, answer);
    return answer;
  }
}

export function leftFreeWarnings(project: Project, rules: RuleSet): string[] {
  const free = new FreeThings(project);
  const tallies = new Map<string, { cell: number; object: number }>();
  for (const layers of project.scenes.map(sourceLayers)) {
    const hasCollision = layers.some(({ layer }) => isCollisionLayer(layer));
    for (const source of layers) {
      if (isSolidLayerName(source.name) || propertyTexts(allProperties(source.layer)).some(saysNotSolid)) continue;
      const { things, isPartlySolid } = free.on(source);
      // Where collision is marked already, a name such as "Walls" tells only what the pictures show.
      const counts = ({ kind, name }: Clue) =>
        saysCollision(name) || !(hasCollision || (kind === 'layer' && isPartlySolid));
      for (const { subject, count } of things) {
        const clue = free.cluesOf(subject).find(counts);
        if (!clue || rules.foresee(subject)) continue;
        const title = `The ${clue.kind} "${clue.name}"`;
        const tally = tallies.get(title) ?? { cell: 0, object: 0 };
        tally[subject.kind === 'object' ? 'object' : 'cell'] += count;
        tallies.set(title, tally);
      }
    }
  }
  return [...tallies].map(([title, tally]) => {
    const things = Object.entries(tally).flatMap(([noun, count]) => (count ? counted(count, noun) : []));
    return `${title} looks like collision, but leaves ${things.join(' and ')} free. An import rule can say if it is solid.`;
  });
}
