import { Builder, type Offset } from 'flatbuffers';
import type { BakedProject, BakedScene } from '../bake/mesh-data.ts';
import { homeSurface } from '../scene/area-types.ts';
import { imagePaths } from '../scene/images.ts';
import { enumsOf, objectTypesOf } from '../scene/object-types/object-type.ts';
import type { Scene } from '../scene/project.ts';
import { roleSpeller, rulesWithNames } from '../scene/references/names.ts';
import * as stored from './generated/schema.ts';
import { withHeader } from './header.ts';
import type { SpellRole } from './roles.ts';
import { writeJoins, writeWorldPosition } from './world.ts';
import { writeLandmarks } from './write-indexes.ts';
import { writeGrid, writeLayer } from './write-layers.ts';
import { writeAgentType, writeAreaType, writeLink, writeMesh, writeSurface } from './write-navigation.ts';
import { writeNpcRules } from './write-npcs.ts';
import { withTypesSpelled, writeEnum, writeObjectType } from './write-object-types.ts';
import { writeTileset } from './write-tilesets.ts';
import { writeList, writeProperties, writeSize, writeText } from './write-values.ts';

function writeScene(builder: Builder, [scene, baked]: readonly [Scene, BakedScene], spell: SpellRole): Offset {
  const name = writeText(builder, scene.name);
  const background = writeText(builder, scene.background);
  const paintedAreas = writeGrid(builder, scene.paintedAreas);
  const layers = writeList(builder, scene.layers, (_, layer) => writeLayer(builder, layer, spell));
  const properties = writeProperties(builder, scene.properties);
  const meshes = writeList(builder, baked.meshes, writeMesh);
  const links = writeList(builder, baked.links, writeLink);
  const landmarks = writeList(builder, baked.landmarks ?? [], writeLandmarks);
  const worldPosition = writeWorldPosition(builder, scene.worldPosition);
  const joins = writeJoins(builder, scene);
  const { left, top, right, bottom } = scene.bounds;
  stored.Scene.startScene(builder);
  stored.Scene.addBounds(builder, stored.Box.createBox(builder, left, top, right, bottom));
  stored.Scene.addTileSize(builder, writeSize(builder, { width: scene.tileWidth, height: scene.tileHeight }));
  stored.Scene.addId(builder, scene.id);
  stored.Scene.addName(builder, name);
  stored.Scene.addBackground(builder, background);
  stored.Scene.addDefaultArea(builder, scene.defaultArea);
  stored.Scene.addPaintedAreas(builder, paintedAreas);
  stored.Scene.addLayers(builder, layers);
  stored.Scene.addProperties(builder, properties);
  stored.Scene.addMeshes(builder, meshes);
  stored.Scene.addLinks(builder, links);
  stored.Scene.addLandmarks(builder, landmarks);
  stored.Scene.addWorldPosition(builder, worldPosition);
  stored.Scene.addJoins(builder, joins);
  return stored.Scene.endScene(builder);
}

function writeImageFile(builder: Builder, [imagePath, image]: [string, Uint8Array]): Offset {
  const path = builder.createString(imagePath);
  const bytes = builder.createByteVector(image);
  stored.ImageFile.startImageFile(builder);
  stored.ImageFile.addPath(builder, path);
  stored.ImageFile.addBytes(builder, bytes);
  return stored.ImageFile.endImageFile(builder);
}

/** An editing session keeps the images of removed tilesets for undo; a game has no use for them. */
export function usedImages({ project, images }: BakedProject): [string, Uint8Array][] {
  const used = imagePaths(project);
  return [...images].filter(([path]) => used.has(path)).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** The one file that a game loads. The same project gives the same bytes. */
export function writePack(baked: BakedProject): Uint8Array<ArrayBuffer> {
  const project = withTypesSpelled(baked.project);
  const imageFiles = usedImages(baked);
  // A pack seldom passes four times its images. Each time that the builder grows, it copies all that it has.
  const builder = new Builder(imageFiles.reduce((sum, [, bytes]) => sum + 4 * bytes.length, 0));
  const name = writeText(builder, project.name);
  const areaTypes = writeList(builder, project.areaTypes, writeAreaType);
  const surfaces = writeList(builder, project.surfaces, writeSurface);
  const agentTypes = writeList(builder, project.agentTypes, writeAgentType);
  const spellRole = roleSpeller(project);
  const tilesets = writeList(builder, project.tilesets, (_, tileset) =>
    writeTileset(builder, tileset, (shape) => spellRole(shape, null)),
  );
  const scenesWithBakes = project.scenes.map((scene, index) => [scene, baked.scenes[index]] as const);
  const scenes = writeList(builder, scenesWithBakes, (_, each) =>
    writeScene(builder, each, (object) => spellRole(object, each[0].id)),
  );
  const images = writeList(builder, imageFiles, writeImageFile);
  const properties = writeProperties(builder, project.properties);
  const npcs = project.npcs ? writeNpcRules(builder, rulesWithNames(project)) : 0;
  const objectTypes = writeList(builder, objectTypesOf(project), writeObjectType);
  const enums = writeList(builder, enumsOf(project), writeEnum);
  stored.Pack.startPack(builder);
  stored.Pack.addObjectTypes(builder, objectTypes);
  stored.Pack.addEnums(builder, enums);
  stored.Pack.addNpcs(builder, npcs);
  stored.Pack.addLinkArea(builder, project.linkArea ?? 0);
  stored.Pack.addHomeSurface(builder, homeSurface(project).id);
  stored.Pack.addName(builder, name);
  stored.Pack.addAreaTypes(builder, areaTypes);
  stored.Pack.addSurfaces(builder, surfaces);
  stored.Pack.addAgentTypes(builder, agentTypes);
  stored.Pack.addTilesets(builder, tilesets);
  stored.Pack.addScenes(builder, scenes);
  stored.Pack.addImages(builder, images);
  stored.Pack.addProperties(builder, properties);
  stored.Pack.finishPackBuffer(builder, stored.Pack.endPack(builder));
  return withHeader(builder.asUint8Array());
}
