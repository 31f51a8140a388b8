import { InputError } from '../../errors.ts';
import type { Point } from '../../geometry/point.ts';
import { enforceLimit } from '../limits.ts';
import type { Project, Scene } from '../project.ts';
import { type Reference, refersTo } from '../references/reference.ts';
import { mapScene, mapSettings } from '../references/walk.ts';
import { withFields } from '../sharing.ts';
import { withoutJoin } from './joins.ts';
import { elementWithId, freeName, nameProblem } from './names.ts';

export function addScene(project: Project, scene: Scene, index = project.scenes.length): Project {
  const problem = nameProblem(project.scenes, scene.id, scene.name, 'scene');
  if (problem) throw new InputError(problem);
  return { ...project, scenes: project.scenes.toSpliced(index, 0, scene) };
}

/**
 * The copy follows the original. Its inner teleports stay inside it, and its NPCs use its own waypoints. It has no
 * place in the world, where it would lie on top of the original.
 */
export function duplicateScene(project: Project, sceneId: number, copyId: number): Project {
  const original = elementWithId(project.scenes, sceneId, 'scene');
  const toCopy = (scene: Reference) => (refersTo(scene, original) ? copyId : scene);
  const copy = mapScene(
    withFields(original, { worldPosition: undefined, joins: undefined }),
    { scene: toCopy, object: (each) => ({ ...each, scene: toCopy(each.scene) }) },
    copyId,
  );
  const shared = mapSettings(project, {
    target(target) {
      const own = 'objects' in target && target.objects.find(({ scene }) => scene === sceneId);
      return own ? { ...target, objects: [...target.objects, { ...own, scene: copyId }] } : null;
    },
  });
  const name = freeName(project.scenes, original.name);
  return addScene(shared, withFields(copy, { name, source: undefined }), project.scenes.indexOf(original) + 1);
}

/** Teleports that led to it keep its id, and the level checks report them. Its joins go with it. */
export function removeScene(project: Project, sceneId: number): Project {
  const removed = project.scenes.find(({ id }) => id === sceneId);
  if (!removed) return project;
  const scenes = project.scenes.flatMap((scene) => (scene === removed ? [] : withoutJoin(scene, removed)));
  if (!scenes.length) throw new InputError('A project keeps at least one scene.');
  return { ...project, scenes };
}

/** `index` is its place afterwards. A game starts in the first scene. */
export function moveScene(project: Project, sceneId: number, index: number): Project {
  const scene = elementWithId(project.scenes, sceneId, 'scene');
  if (project.scenes[index] === scene || index < 0 || index >= project.scenes.length) return project;
  return { ...project, scenes: project.scenes.filter((each) => each !== scene).toSpliced(index, 0, scene) };
}

export interface SceneSize {
  columns: number;
  rows: number;
  tileWidth: number;
  tileHeight: number;
}

export function sceneSize({ bounds, tileWidth, tileHeight }: Scene): SceneSize {
  const columns = Math.ceil((bounds.right - bounds.left) / tileWidth);
  return { columns, rows: Math.ceil((bounds.bottom - bounds.top) / tileHeight), tileWidth, tileHeight };
}

/**
 * Moves the scene's edges and nothing else: coordinates hold, and what falls outside is kept.
 * `anchor` is the part that stays, from 0, 0 at the top left to 1, 1 at the bottom right.
 */
export function resizeScene(scene: Scene, size: SceneSize, anchor: Point = { x: 0, y: 0 }): Scene {
  const { columns, rows, tileWidth, tileHeight } = size;
  const old = sceneSize(scene);
  const sameTiles = tileWidth === old.tileWidth && tileHeight === old.tileHeight;
  if (sameTiles && columns === old.columns && rows === old.rows) return scene;
  if (![columns, rows, tileWidth, tileHeight].every((count) => count >= 1))
    throw new InputError('A scene is at least one tile each way, and a tile at least one map unit.');
  enforceLimit('sceneTiles', Math.max(columns, rows));
  enforceLimit('tileSize', Math.max(tileWidth, tileHeight));
  const left = (scene.bounds.left / old.tileWidth - Math.trunc((columns - old.columns) * anchor.x)) * tileWidth;
  const top = (scene.bounds.top / old.tileHeight - Math.trunc((rows - old.rows) * anchor.y)) * tileHeight;
  const bounds = { left, top, right: left + columns * tileWidth, bottom: top + rows * tileHeight };
  enforceLimit('coordinate', Math.max(...Object.values(bounds).map(Math.abs)));
  return { ...scene, tileWidth, tileHeight, bounds };
}
