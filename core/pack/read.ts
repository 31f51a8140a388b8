import type { BakedScene } from '../bake/mesh-data.ts';
import type { Project, Scene } from '../scene/project.ts';
import type { ObjectNamer } from '../scene/references/names.ts';
import type { ObjectReference } from '../scene/references/reference.ts';
import { checkBake } from './check-bake.ts';
import { checkProject, checkScene } from './check-model.ts';
import { CheckedBuffer, decoding } from './checked-buffer.ts';
import * as stored from './generated/schema.ts';
import { checkHeader } from './header.ts';
import { PackError } from './pack-error.ts';
import { readProject } from './read-project.ts';
import { readBakedScene, readScene } from './read-scene.ts';
import { readList, required } from './read-values.ts';
import { readScenePlace, type ScenePlace } from './world.ts';

export interface PackContents {
  /** With no scenes. */
  project: Project;
  sceneNames: string[];
  sceneIds: number[];
  /** Of the scene at that place in `sceneNames`, without decoding it. */
  scenePlace(index: number): ScenePlace;
  /** The name of an object that a teleport of a decoded scene leads to, without decoding that object's scene. */
  targetName: ObjectNamer;
  /** Decodes the scene at that place in `sceneNames`. Its arrays may be views of the pack: never write to them. */
  readScene(index: number): { scene: Scene; baked: BakedScene };
  /** A copy of the image file's bytes, or null when the pack has none by that path. */
  image(path: string): Uint8Array | null;
}

/** A private copy is aligned for typed-array views, and safe from whatever the caller does to its buffer later. */
function copyOf(input: Uint8Array | ArrayBuffer): Uint8Array {
  if (ArrayBuffer.isView(input))
    return new Uint8Array(new Uint8Array(input.buffer, input.byteOffset, input.byteLength));
  if (typeof input?.byteLength === 'number') return new Uint8Array(input).slice();
  throw new PackError("A pack is loaded from its bytes: pass a Uint8Array or an ArrayBuffer, not the file's name.");
}

function rootOf(bytes: Uint8Array): stored.Pack {
  const buffer = new CheckedBuffer(bytes);
  return new stored.Pack().__init(buffer.__indirect(0), buffer);
}

const keyOf = ({ scene, object }: ObjectReference) => JSON.stringify([scene, object]);

function decodeScene(bytes: Uint8Array, project: Project, index: number, targetNames: Map<string, string>) {
  const table = required(rootOf(bytes).scenes(index));
  const scene = readScene(table, (target, name) =>
    targetNames.set(keyOf({ ...target, scene: target.scene || table.id() }), name),
  );
  const baked = readBakedScene(table);
  checkScene(project, scene);
  checkBake(project, scene, baked);
  return { scene, baked };
}

/** Throws a PackError for bytes that cannot be used. So may `readScene`, if the checksum was right over wrong data. */
export function readPack(input: Uint8Array | ArrayBuffer): PackContents {
  const bytes = copyOf(input);
  checkHeader(bytes);
  return decoding(() => {
    const pack = rootOf(bytes);
    const project = readProject(pack);
    checkProject(project);
    const sceneNames = readList(
      pack.scenesLength(),
      (index) => pack.scenes(index),
      (scene) => scene.name(),
    );
    const images = new Map(
      readList(
        pack.imagesLength(),
        (index) => pack.images(index),
        (file) => [file.path(), file.bytesArray()] as const,
      ),
    );
    const targetNames = new Map<string, string>();
    return {
      project,
      sceneNames,
      sceneIds: sceneNames.map((_, index) => required(pack.scenes(index)).id()),
      scenePlace: (index) => decoding(() => readScenePlace(required(rootOf(bytes).scenes(index)))),
      targetName: (target) => targetNames.get(keyOf(target)),
      readScene(index) {
        if (!(index in sceneNames)) throw new RangeError(`The pack has no scene number ${index}.`);
        return decoding(() => decodeScene(bytes, project, index, targetNames));
      },
      image: (path) => images.get(path)?.slice() ?? null,
    };
  });
}
