import { checkPoint, checkSwitch, namesIn } from '../arguments.ts';
import type { Footprint } from '../bake/footprints.ts';
import type { BakedScene } from '../bake/mesh-data.ts';
import type { NavMesh } from '../bake/nav-mesh.ts';
import { findNamed, InputError, unknownName } from '../errors.ts';
import type { Box } from '../geometry/box.ts';
import type { Outline } from '../geometry/outline.ts';
import { bottleneck } from '../navigation/explain/bottleneck.ts';
import type { Item } from '../navigation/nav-scene/features.ts';
import { NavScene } from '../navigation/nav-scene/nav-scene.ts';
import { AgentNavigator } from '../navigation/navigator.ts';
import type { Point } from '../navigation/types.ts';
import { homeSurface } from '../scene/area-types.ts';
import { cellAt } from '../scene/cells.ts';
import { objectTypesOf } from '../scene/object-types/object-type.ts';
import type { Project, Scene as SceneDocument } from '../scene/project.ts';
import type { ObjectNamer } from '../scene/references/names.ts';
import type { Tile } from '../scene/tile.ts';
import { LiveSimulation } from '../simulation/live-simulation.ts';
import type { SceneDirectory } from '../simulation/scenes/sim-scene.ts';
import type { SimulationOptions } from '../simulation/types.ts';
import { carryOverFeatures } from './carry-over.ts';
import type { ObjectTypeName, TypedObject } from './data.ts';
import { objectsById, publishLayers } from './publish.ts';
import { allNamed, checkTile, obstacleOutline, tileLayerFor } from './scene-changes.ts';
import { spritesOf } from './sprites.ts';
import { TileWriter } from './tile-writer.ts';
import type { Actor, ObstacleShape, Scene } from './types.ts';

/** The scene that a game holds, and that the editor previews with. Meshes that `baked` lacks are baked on demand. */
export class LiveScene implements Scene {
  /** Replaced by a reload. */
  navScene: NavScene;
  private readonly navigators = new Map<string, AgentNavigator>();
  private readonly obstacles = new Map<number, { outline: Outline; footprint: Footprint }>();
  private tileWriter: TileWriter;
  private lastObstacleId = 0;
  /** Counts down, since the document's objects have the ids above zero. */
  private lastItemId = 0;

  /** NPCs can take teleports into `siblings`, which includes this scene. */
  constructor(
    project: Project,
    scene: SceneDocument,
    baked?: BakedScene,
    private readonly siblings?: SceneDirectory,
    /** For a project that lacks its scenes, as a pack's does. */
    private readonly objectName?: ObjectNamer,
  ) {
    this.navScene = new NavScene(project, scene, baked);
    this.tileWriter = new TileWriter(this.navScene);
  }

  get name() {
    return this.navScene.scene.name;
  }

  get bounds() {
    return this.navScene.scene.bounds;
  }

  get tileWidth() {
    return this.navScene.scene.tileWidth;
  }

  get tileHeight() {
    return this.navScene.scene.tileHeight;
  }

  get layers() {
    this.tileWriter.share();
    return publishLayers(this.navScene.project, this.navScene.scene, this.objectName);
  }

  get properties() {
    return this.navScene.scene.properties;
  }

  readonly objectsOfType = <Name extends ObjectTypeName>(name: Name) => {
    const known = objectTypesOf(this.navScene.project).map((type) => type.name);
    if (!known.includes(name)) throw unknownName('object type', name, known);
    // The game's declarations say what values the type has.
    return [...objectsById(this.layers).values()].filter(({ type }) => type === name) as TypedObject<Name>[];
  };

  readonly objectById: Scene['objectById'] = (id) => objectsById(this.layers).get(id) ?? null;

  /** Follows an edit of the document. */
  update(project: Project, scene: SceneDocument): void {
    this.navScene.update(project, scene);
  }

  /** Takes a newer export's document and meshes, and does to them what the game has done to the old. */
  reload(project: Project, scene: SceneDocument, baked: BakedScene): void {
    const old = this.navScene;
    const navScene = new NavScene(project, scene, baked);
    // Work under way, in either nav scene, tells by the revision that it has to start over.
    navScene.revision = ++old.revision;
    this.navScene = navScene;
    carryOverFeatures(old, navScene);
    for (const obstacle of this.obstacles.values()) obstacle.footprint = navScene.addObstacle(obstacle.outline);
    this.tileWriter = this.tileWriter.repeatedIn(navScene);
    for (const navigator of this.navigators.values()) navigator.moveToNavScene(navScene);
  }

  sprites(view: Box = this.bounds, seconds = 0, actors: readonly Actor[] = []) {
    const { scene, project } = this.navScene;
    return spritesOf(scene, { project, seconds, actors }, view);
  }

  /** Up to date, one for each of the agent type's surfaces. */
  meshesFor(agent: string): NavMesh[] {
    return this.navigator(agent)
      .space()
      .fields.map(({ mesh }) => mesh);
  }

  navigator(agent = this.navScene.project.agentTypes[0]?.name): AgentNavigator {
    const navigator = this.navigators.get(agent) ?? new AgentNavigator(this.navScene, agent);
    this.navigators.set(agent, navigator);
    return navigator;
  }

  warm(agents: readonly string[] = this.navScene.project.agentTypes.map(({ name }) => name)): void {
    for (const navigator of namesIn(agents, 'agents').map((agent) => this.navigator(agent))) navigator.warm();
  }

  createSimulation(options?: SimulationOptions): LiveSimulation {
    const { navScene } = this;
    const alone = {
      get sceneNames() {
        return [navScene.scene.name];
      },
      sceneIds: [navScene.scene.id],
      scene: () => this,
    };
    return new LiveSimulation(this.siblings ?? alone, this, options);
  }

  bottleneck(from: Point, to: Point) {
    checkPoint(from, 'start');
    checkPoint(to, 'goal');
    const { project } = this.navScene;
    const name = from.surface ?? to.surface;
    const surface = name === undefined ? homeSurface(project) : findNamed(project.surfaces, name, 'surface');
    return bottleneck(this.navScene, surface, new Set(), from, to);
  }

  setDoor(name: string, open: boolean): void {
    for (const door of this.doorsNamed(name)) this.navScene.setDoor(door, checkSwitch(open, 'open'));
  }

  isDoorOpen(name: string): boolean {
    return this.doorsNamed(name).every(({ open }) => open);
  }

  setLink(name: string, enabled: boolean): void {
    const sources = allNamed(this.navScene.features.linkSources.values(), name, 'link');
    for (const source of sources) this.navScene.setLink(source, checkSwitch(enabled, 'enabled'));
  }

  addObstacle(shape: ObstacleShape): number {
    const outline = obstacleOutline(shape);
    this.obstacles.set(++this.lastObstacleId, { outline, footprint: this.navScene.addObstacle(outline) });
    return this.lastObstacleId;
  }

  removeObstacle(id: number): void {
    const footprint = this.obstacles.get(id)?.footprint;
    if (!footprint) throw new InputError(`There is no obstacle ${id}. It may have been removed already.`);
    this.obstacles.delete(id);
    this.navScene.removeObstacle(footprint);
  }

  tileAt(layer: string, column: number, row: number): Tile {
    return cellAt(tileLayerFor(this.navScene.scene, layer, column, row).cells, column, row);
  }

  setTile(layer: string, column: number, row: number, tile: Tile): void {
    const { project, scene } = this.navScene;
    this.tileWriter.write(tileLayerFor(scene, layer, column, row), column, row, checkTile(project, tile));
  }

  addItem(item: { name?: string; x: number; y: number; tags: readonly string[] }): number {
    checkPoint(item, 'item');
    const tags = [...namesIn(item.tags, 'tags')];
    const id = --this.lastItemId;
    this.navScene.setItem(id, { id, name: item.name ?? '', x: item.x, y: item.y, tags });
    return id;
  }

  moveItem(item: number | string, to: Point): void {
    checkPoint(to, "item's new place");
    const found = this.findItem(item);
    this.navScene.setItem(found.id, { ...found, x: to.x, y: to.y });
  }

  removeItem(item: number | string): void {
    this.navScene.setItem(this.findItem(item).id, null);
  }

  private doorsNamed(name: string) {
    return allNamed(this.navScene.features.doors.values(), name, 'door');
  }

  private findItem(item: number | string): Item {
    const { items } = this.navScene.features;
    const found = typeof item === 'string' ? allNamed(items.values(), item, 'item')[0] : items.get(item);
    if (!found) throw new InputError(`There is no item ${item}. It may have been removed already.`);
    return found;
  }
}
