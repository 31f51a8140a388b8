import { unknownName } from '../errors.ts';
import { type PackContents, readPack } from '../pack/read.ts';
import { sharedEdge, shiftBox } from '../scene/world.ts';
import { findJourney } from './journey.ts';
import { LiveScene } from './live-scene.ts';
import { publishDefinitions, publishTilesets } from './publish.ts';
import type { Pack } from './types.ts';

/** The pack that a game holds. */
export class LivePack implements Pack {
  private contents: PackContents;
  private opened = new Map<string, LiveScene>();

  constructor(bytes: Uint8Array | ArrayBuffer) {
    this.contents = readPack(bytes);
  }

  get name() {
    return this.contents.project.name;
  }

  get sceneNames() {
    return this.contents.sceneNames;
  }

  get sceneIds() {
    return this.contents.sceneIds;
  }

  get agentTypes() {
    return this.contents.project.agentTypes;
  }

  get areaTypes() {
    return this.contents.project.areaTypes;
  }

  get surfaces() {
    return this.contents.project.surfaces;
  }

  get tilesets() {
    return publishTilesets(this.contents.project);
  }

  get objectTypes() {
    return publishDefinitions(this.contents.project).objectTypes;
  }

  get enums() {
    return publishDefinitions(this.contents.project).enums;
  }

  get properties() {
    return this.contents.project.properties;
  }

  readonly scene = (name = this.sceneNames[0]): LiveScene => {
    const known = this.opened.get(name);
    if (known) return known;
    const { project, sceneNames, readScene } = this.contents;
    if (!sceneNames.includes(name)) throw unknownName('scene', name, sceneNames);
    const { scene, baked } = readScene(sceneNames.indexOf(name));
    const live = new LiveScene(project, scene, baked, this, (target) => this.contents.targetName(target));
    this.opened.set(name, live);
    return live;
  };

  readonly unloadScene: Pack['unloadScene'] = (name) => {
    if (!this.sceneNames.includes(name)) throw unknownName('scene', name, this.sceneNames);
    this.opened.delete(name);
  };

  readonly worldPosition: Pack['worldPosition'] = (name) => {
    const { sceneNames, sceneIds, scenePlace } = this.contents;
    if (!sceneNames.includes(name)) throw unknownName('scene', name, sceneNames);
    const place = scenePlace(sceneNames.indexOf(name));
    if (!place.worldPosition) return null;
    const joins = (place.joins ?? [])
      .map((id) => sceneIds.indexOf(Number(id)))
      .filter((index) => index >= 0 && sharedEdge(place, scenePlace(index)))
      .map((index) => sceneNames[index]);
    return { ...place.worldPosition, bounds: shiftBox(place.bounds, place.worldPosition), joins };
  };

  readonly image: Pack['image'] = (path) => this.contents.image(path);

  readonly findJourney: Pack['findJourney'] = (agent, from, to, options = {}) =>
    findJourney(this, agent, from, to, options);

  readonly reload: Pack['reload'] = (bytes) => {
    const contents = readPack(bytes);
    const { opened, sceneNames: oldNames } = this;
    const left = [...opened.values()].filter(({ name }) => !contents.sceneNames.includes(name));
    const leftById = new Map(left.map((live) => [live.navScene.scene.id, live]));
    // Every scene is decoded before anything changes, since damage may lie in any of them. Only open ones are kept.
    const stored = contents.sceneNames.flatMap((name, index) => {
      const { scene, baked } = contents.readScene(index);
      // A new name on the id of a scene that has left is a rename.
      const live = oldNames.includes(name) ? opened.get(name) : leftById.get(scene.id);
      return live ? { live, scene, baked } : [];
    });
    this.contents = contents;
    this.opened = new Map();
    for (const { live, scene, baked } of stored) {
      live.reload(contents.project, scene, baked);
      this.opened.set(scene.name, live);
    }
  };
}
