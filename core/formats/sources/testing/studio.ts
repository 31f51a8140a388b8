import { changeObjects } from '../../../scene/edits/objects.ts';
import { changeScene } from '../../../scene/edits/scenes.ts';
import { placedObjects } from '../../../scene/layers.ts';
import { readProject } from '../../native/read.ts';
import { writeProject } from '../../native/write.ts';
import { memoryFiles } from '../../testing/memory-files.ts';
import { readSources } from '../reading.ts';
import { followingProject } from '../record.ts';
import { updateFromSources } from '../update.ts';

export const savedFiles = (project) =>
  Object.fromEntries(writeProject(project).map(({ path, bytes }) => [path, bytes]));

/** An artist's files and the project that follows them. It is saved and opened again before each update. */
export class Studio {
  constructor(files, paths, rules = []) {
    this.files = { ...files };
    this.project = followingProject(readSources(memoryFiles(files), paths, rules), paths);
  }

  /** Null deletes a file. */
  update(changed = {}, request = {}) {
    this.files = Object.fromEntries(Object.entries({ ...this.files, ...changed }).filter(([, content]) => content));
    this.before = readProject(memoryFiles(savedFiles(this.project)), '').project;
    const update = updateFromSources(memoryFiles(this.files), this.before, request);
    this.project = update.project;
    return { ...update, messages: update.changes.map(({ message }) => message) };
  }

  get sceneNames() {
    return this.project.scenes.map(({ name }) => name);
  }

  scene(name) {
    return this.project.scenes.find((scene) => scene.name === name);
  }

  objects(scene) {
    return placedObjects(this.scene(scene).layers).map(({ object }) => object);
  }

  object(scene, name) {
    return this.objects(scene).find((object) => object.name === name);
  }

  edit(scene, change) {
    this.project = changeScene(this.project, this.scene(scene).id, change);
  }

  set(scene, name, fields) {
    const { id } = this.object(scene, name);
    this.edit(scene, (each) => changeObjects(each, [id], (object) => ({ ...object, ...fields })));
  }

  /** As the first release would have imported it. */
  forgetRecord() {
    const unlinked = ({ source: _, ...element }) => element;
    const { scenes, tilesets, source } = this.project;
    this.project = {
      ...this.project,
      ...{ scenes: scenes.map(unlinked), tilesets: tilesets.map(unlinked) },
      source: { paths: source.paths, rules: source.rules },
    };
  }
}
