// Takes a piece to another project, with the tilesets, types and rules that it cannot do without.
import { withAreaType } from '../area-types.ts';
import { tilesetIdsOfRules } from '../auto-tiles/references.ts';
import { ruleLayersOf } from '../auto-tiles/rule-layers.ts';
import { freeName } from '../edits/names.ts';
import { withElementIds, withTilesetsRenumbered } from '../edits/renumber.ts';
import { changeEveryScene } from '../edits/scenes.ts';
import { freeTilesetId, tilesetUses } from '../edits/tilesets.ts';
import { idMaker } from '../ids.ts';
import { mapLayers } from '../layers.ts';
import { contentKey, fieldOf } from '../merge/plain-data.ts';
import type { Project } from '../project.ts';
import { elementsOf, elementVisitor } from '../references/elements.ts';
import { ELEMENT_KINDS, type ElementKind, type Named, type Reference } from '../references/reference.ts';
import { mapReferences } from '../references/walk.ts';
import { withFields } from '../sharing.ts';
import type { Tileset } from '../tilesets.ts';
import type { Piece } from './piece.ts';

/** These come along. Any other element is looked for by name, and a reference to it is let go if there is none. */
const CARRIED = ['areaType', 'objectType', 'enum'] as const;

function referredIds(project: Project, kind: ElementKind): Set<Reference> {
  const ids = new Set<Reference>();
  mapReferences(
    { ...project, surfaces: [], agentTypes: [], npcs: undefined, linkArea: undefined },
    elementVisitor([kind], (id) => ids.add(id) && id),
  );
  return ids;
}

/** A project whose only scene is the piece, with no tileset, rule set or carried type that the piece does not need. */
export function parcelOf(project: Project, piece: Piece): Project {
  const pieces = [piece, ...(piece.prefabBases ?? []).map((base) => base.piece)];
  const ruleSetIds = pieces.flatMap(({ layers }) => ruleLayersOf(layers).map(({ autoTiles }) => autoTiles.ruleSet));
  const tileRuleSets = project.tileRuleSets?.filter(({ id }) => ruleSetIds.includes(id));
  let parcel: Project = {
    ...project,
    scenes: pieces,
    prefabs: undefined,
    stamps: undefined,
    source: undefined,
    tilesets: [],
    objectTypes: [],
    tileRuleSets,
  };
  const used = <T extends Named>(list: readonly T[] = [], ids: ReadonlySet<Reference>) =>
    list.filter(({ id }) => ids.has(id));
  // A type's fields may name further types.
  for (let count = -1; count !== parcel.objectTypes?.length; ) {
    count = parcel.objectTypes?.length ?? 0;
    parcel = { ...parcel, objectTypes: used(project.objectTypes, referredIds(parcel, 'objectType')) };
  }
  parcel = { ...parcel, enums: used(project.enums, referredIds(parcel, 'enum')) };
  const [uses, ofRules] = [
    tilesetUses(parcel),
    (tileRuleSets ?? []).flatMap((ruleSet) => [...tilesetIdsOfRules(ruleSet)]),
  ];
  parcel = { ...parcel, tilesets: project.tilesets.filter(({ id }) => uses[id] || ofRules.includes(id)) };
  return { ...parcel, scenes: [piece], areaTypes: used(project.areaTypes, referredIds(parcel, 'areaType')) };
}

/** An earlier paste may have numbered the name. */
const stemOf = ({ name }: Named) => name.replace(/ \d+$/, '').toLowerCase();

/** Values are kept by the ids of fields and of an enum's values, so only a type with the same ones can stand in. */
function likeness(element: Named): string {
  const parts = fieldOf(element, 'fields') ?? fieldOf(element, 'values');
  if (!Array.isArray(parts)) return element.name.toLowerCase();
  return contentKey([stemOf(element), parts.map((part) => ['id', 'name', 'type'].map((key) => fieldOf(part, key)))]);
}

function tilesetLikeness(tileset: Tileset): string {
  const { tileWidth, tileHeight, image, tiles } = tileset;
  return contentKey([stemOf(tileset), tileWidth, tileHeight, image ? [image.width, image.height] : Object.keys(tiles)]);
}

/** For each element, the id of one like it in `ours`, or else a new one. */
function idsAmong<T extends Named>(
  elements: readonly T[],
  ours: readonly T[],
  keyOf: (each: T) => string,
  newId = idMaker(ours),
) {
  return new Map(elements.map((each) => [each.id, ours.find((own) => keyOf(own) === keyOf(each))?.id ?? newId()]));
}

/** The parcel with the ids that `project` has for its elements, and without those elements that `project` has already. */
export function alignedParcel(parcel: Project, project: Project): Project {
  const tilesets = [...project.tilesets];
  const newTilesetId = () => {
    const id = freeTilesetId({ ...project, tilesets });
    tilesets.push({ ...parcel.tilesets[0], id });
    return id;
  };
  let aligned = withTilesetsRenumbered(
    parcel,
    idsAmong(parcel.tilesets, project.tilesets, tilesetLikeness, newTilesetId),
  );
  for (const kind of ELEMENT_KINDS) {
    // An object's id means nothing in a scene of another project, so references to scenes all lead nowhere.
    const ids = kind === 'scene' ? [...referredIds(aligned, kind), aligned.scenes[0].id] : [];
    const fresh = new Map(ids.map((id) => [id, idMaker(project.scenes)()]));
    aligned = withElementIds(
      aligned,
      kind,
      kind === 'scene' ? fresh : idsAmong(elementsOf(aligned, kind), elementsOf(project, kind), likeness),
    );
  }
  const ruleSetIds = idsAmong(
    aligned.tileRuleSets ?? [],
    project.tileRuleSets ?? [],
    (each) => `${stemOf(each)} ${each.values}`,
  );
  const ruleSetId = (id: number) => ruleSetIds.get(id) ?? id;
  const ruled = changeEveryScene(aligned, (scene) => ({
    ...scene,
    layers: mapLayers(scene.layers, (layer) =>
      withFields(layer, {
        autoTiles: layer.autoTiles && { ...layer.autoTiles, ruleSet: ruleSetId(layer.autoTiles.ruleSet) },
      }),
    ),
  }));
  const lacking = <T extends Named>(list: readonly T[] = [], ours: readonly Named[] = []) =>
    list.filter(({ id }) => !ours.some((own) => own.id === id));
  return {
    ...ruled,
    ...Object.fromEntries(
      CARRIED.map((kind) => [`${kind}s`, lacking(elementsOf(ruled, kind), elementsOf(project, kind))]),
    ),
    agentTypes: [],
    tilesets: lacking(ruled.tilesets, project.tilesets),
    tileRuleSets: lacking(
      ruled.tileRuleSets?.map((each) => ({ ...each, id: ruleSetId(each.id) })),
      project.tileRuleSets,
    ),
  };
}

/** Adds what an aligned parcel has, but for its piece. */
export function withParcel(project: Project, parcel: Project): Project {
  const joined = <T extends Named>(ours: T[] | undefined, added: T[] = []) =>
    added.reduce<T[] | undefined>((list = [], each) => list.concat({ ...each, name: freeName(list, each.name) }), ours);
  const withAreas = parcel.areaTypes.reduce((grown, area) => {
    const added = withAreaType(grown, area.id, area.name);
    return { ...added, areaTypes: added.areaTypes.with(-1, area) };
  }, project);
  return withFields(withAreas, {
    tilesets: joined(
      project.tilesets,
      parcel.tilesets.map((tileset) => withFields(tileset, { source: undefined })),
    ),
    tileRuleSets: joined(project.tileRuleSets, parcel.tileRuleSets),
    objectTypes: joined(project.objectTypes, parcel.objectTypes),
    enums: joined(project.enums, parcel.enums),
  });
}
