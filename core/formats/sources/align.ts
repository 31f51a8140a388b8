// An import numbers and names things its own way. Here they get the ids and image names that the project has for them.
import { InputError } from '../../errors.ts';
import {
  changesAnyId,
  withElementIds,
  withLayerIds,
  withObjectIds,
  withTilesetsRenumbered,
} from '../../scene/edits/renumber.ts';
import { tilesetUses } from '../../scene/edits/tilesets.ts';
import { imagePaths, withImagePaths } from '../../scene/images.ts';
import { contentKey, fieldOf } from '../../scene/merge/plain-data.ts';
import { spareId } from '../../scene/merge/spare-id.ts';
import type { Project, Scene } from '../../scene/project.ts';
import { elementsOf } from '../../scene/references/elements.ts';
import { ELEMENT_KINDS, type Named } from '../../scene/references/reference.ts';
import { mapReferences } from '../../scene/references/walk.ts';
import type { SourceImage } from '../../scene/source-link.ts';
import { MAX_TILESET_ID } from '../../scene/tile.ts';
import { IMAGES_FOLDER } from '../native/layout.ts';
import { extensionOf, fileNameOf, fileNamer, foldName, stemOf } from '../paths.ts';
import { type ContentIds, contentIds } from './content-ids.ts';
import { type Follower, type Known, linkKey } from './known.ts';
import { type PairKey, pair } from './pair.ts';
import type { Reading } from './reading.ts';
import { imagesOf, tilesetBase } from './record.ts';

export interface AlignedImage extends SourceImage {
  /** Undefined for a missing image. */
  bytes: Uint8Array | undefined;
  /** The image as it was last taken. */
  before: SourceImage | undefined;
}

export interface Aligned {
  project: Project;
  images: AlignedImage[];
  /** By the scene's id in the project. */
  contents: Map<number, ContentIds>;
}

export interface AlignOptions {
  /** Image paths that a new image must not get, besides those in use. */
  takenImagePaths: readonly string[];
  /** Whether the sources were pointed to anew, so that one map for one scene is that scene under any name. */
  isRelocated: boolean;
}

function alignImages(reading: Reading, follower: Follower, taken: readonly string[]): Map<string, AlignedImage> {
  const inUse = [...imagePaths(follower.project)];
  // With no list of them, the images are as a first import names them.
  const isUnlisted = follower.project.source && !follower.record.rules;
  const known = isUnlisted ? inUse.map((name) => ({ name, digest: '' })) : follower.record.images;
  const isGone = ({ path }: SourceImage) => path !== undefined && !reading.digests.get(path);
  const fresh = imagesOf(reading);
  const isFresh = new Set(fresh);
  // Two folders may each have a "tiles.png", so a name or equal bytes count only once the old file is gone.
  const mayMove = (image: SourceImage) => isFresh.has(image) || isGone(image);
  const pairs = pair<SourceImage>(fresh, known, [
    ({ path, digest }) => path ?? digest,
    (image) => (mayMove(image) && image.digest) || undefined,
    (image) => (mayMove(image) && image.path ? fileNameOf(image.path) : undefined),
    ({ name }) => (isUnlisted ? name : undefined),
  ]);
  const nameFile = fileNamer();
  const freeName = (path: string) => `${IMAGES_FOLDER}/${nameFile(stemOf(path), extensionOf(path))}`;
  for (const path of new Set([...inUse, ...known.map(({ name }) => name), ...taken])) freeName(path);
  return new Map(
    fresh.map((image) => {
      const before = pairs.get(image);
      const name = before?.name ?? freeName(image.name);
      return [image.name, { ...image, name, before, bytes: reading.images.get(image.name) }];
    }),
  );
}

function idsOf(fresh: readonly Named[], pairs: ReadonlyMap<Named, Named>, newId: (element: Named) => number) {
  return new Map(fresh.map((element) => [element.id, pairs.get(element)?.id ?? newId(element)]));
}

/** A new id depends on the name alone, so that two branches which bring in the same map agree on it. */
function spareIds(known: readonly Named[]): (element: Named) => number {
  const taken = new Set(known.map(({ id }) => id));
  return ({ name }) => spareId({ id: 0, name }, taken);
}

const SETTING_KINDS = ELEMENT_KINDS.filter((kind) => kind !== 'scene' && kind !== 'state');

/** LDtk and Tiled give their types ids, by which one is known again after it was renamed there. */
function sourceIdOf(element: Named): string | undefined {
  const foreign = fieldOf(element, 'foreign');
  return (fieldOf(fieldOf(foreign, 'ldtk'), 'uid') ?? fieldOf(fieldOf(foreign, 'tiled'), 'id'))?.toString();
}

/** A name means what it meant at the last import, even if that has been renamed in Polku since. */
function alignSettings(imported: Project, { project, settings }: Follower): Project {
  const isReplaced = (kind: string, id: number) => project.replacements?.some((by) => by.kind === kind && by.id === id);
  return SETTING_KINDS.reduce((aligned, kind) => {
    const [fresh, ours, before] = [aligned, project, { ...project, ...settings }].map((each) => elementsOf(each, kind));
    const lasting = before.filter(({ id }) => ours.some((own) => own.id === id) || isReplaced(kind, id));
    const known = [...new Map([...lasting, ...ours, ...before].toReversed().map((each) => [each.id, each])).values()];
    const rank = (element: Named) => [lasting, ours, before].findIndex((list) => list.includes(element));
    const pairs = pair(
      fresh,
      known.sort((a, b) => rank(a) - rank(b)),
      [({ name }) => name, ({ name }) => foldName(name), sourceIdOf],
    );
    return withElementIds(aligned, kind, idsOf(fresh, pairs, spareIds(known)));
  }, imported);
}

function alignTilesets(imported: Project, { project, tilesets: known }: Follower): Project {
  const fresh = imported.tilesets.map(tilesetBase);
  const pairs = pair<Known>(fresh, known, [
    // Maps of one folder may embed different tilesets under one name.
    (each) => `${linkKey(each)} ${each.content}`,
    linkKey,
    ({ content }) => content,
    ({ name }) => name,
  ]);
  let free: number[] | undefined;
  function newId(): number {
    // Tiles of a lost tileset still hold its id.
    const isFree = (uses: number, id: number) => id > 0 && !uses && !taken.has(id);
    const taken = new Set([...known, ...project.tilesets].map(({ id }) => id));
    free ??= [...tilesetUses(project)].flatMap((uses, id) => (isFree(uses, id) ? id : []));
    const id = free.shift();
    if (!id) throw new InputError(`With these maps, the project is past the limit of ${MAX_TILESET_ID} tilesets.`);
    return id;
  }
  return withTilesetsRenumbered(imported, idsOf(fresh, pairs, newId));
}

function pairScenes(reading: Reading, follower: Follower, isRelocated: boolean) {
  const { project, record, scenes: known } = follower;
  const fresh: Known[] = reading.project.scenes.map(({ id, name, source }) => ({ id, name, ...source }));
  const [isFresh, maps] = [new Set(fresh), new Set(reading.maps)];
  const ifMoved = (key: PairKey<Known>) => (scene: Known) =>
    isFresh.has(scene) || (!reading.digests.get(scene.path ?? '') && !maps.has(scene.path ?? ''))
      ? key(scene)
      : undefined;
  const digestOf = (scene: Known) =>
    isFresh.has(scene) ? reading.digests.get(scene.path ?? '') : record.files[scene.path ?? ''];
  const boundsOf = (scene: Known) =>
    (isFresh.has(scene) ? reading.project : project).scenes.find(({ id }) => id === scene.id)?.bounds;
  const pairs = pair(fresh, known, [
    linkKey,
    ifMoved(({ part }) => part),
    ifMoved(({ name }) => name),
    ifMoved((scene) => digestOf(scene) || undefined),
    // The first release numbered scenes as an import does, so this finds one that was renamed in Polku.
    (scene) => (follower.isUnlinked ? contentKey([scene.id, boundsOf(scene)]) : undefined),
    ifMoved(() => (isRelocated && fresh.length === 1 && known.length === 1 ? 'only' : undefined)),
  ]);
  return idsOf(fresh, pairs, spareIds([...known, ...project.scenes]));
}

/** A scene is not renamed because this computer stores the accents of its file's name in another way. */
function withKnownNames(project: Project, known: ReadonlyMap<number, Known>): Project {
  const scenes = project.scenes.map((scene) => {
    const name = known.get(scene.id)?.name;
    return name?.normalize() === scene.name.normalize() ? { ...scene, name } : scene;
  });
  return { ...project, scenes };
}

/** References follow, from any scene. */
export function withContentIds(project: Project, contents: ReadonlyMap<number, ContentIds>): Project {
  if (![...contents.values()].some(({ layers, objects }) => changesAnyId(layers) || changesAnyId(objects)))
    return project;
  const renumber = (scene: Scene) => {
    const ids = contents.get(scene.id);
    return ids ? withObjectIds(withLayerIds(scene, ids.layers), ids.objects) : scene;
  };
  return mapReferences(
    { ...project, scenes: project.scenes.map(renumber) },
    { object: ({ scene, object }) => ({ scene, object: contents.get(+scene)?.objects.get(+object) ?? object }) },
  );
}

export function align(reading: Reading, follower: Follower, options: AlignOptions): Aligned {
  const images = alignImages(reading, follower, options.takenImagePaths);
  const named = withImagePaths(reading.project, (path) => images.get(path)?.name ?? path);
  const tiled = alignTilesets(alignSettings(named, follower), follower);
  const known = new Map(follower.scenes.map((scene) => [scene.id, scene]));
  const placed = withKnownNames(
    withElementIds(tiled, 'scene', pairScenes(reading, follower, options.isRelocated)),
    known,
  );
  const ours = new Map(follower.project.scenes.map((scene) => [scene.id, scene]));
  const contents = new Map(
    placed.scenes.map((scene) => {
      const before = known.get(scene.id);
      return [scene.id, contentIds(scene, before && follower.baseOf(before), ours.get(scene.id))];
    }),
  );
  return { project: withContentIds(placed, contents), images: [...images.values()], contents };
}
