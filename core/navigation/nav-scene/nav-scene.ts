import type { Change } from '../../bake/cell-changes.ts';
import { type Footprint, solidFootprint } from '../../bake/footprints.ts';
import { LiveMesh } from '../../bake/live-mesh.ts';
import type { BakedScene, LandmarkData, MeshData } from '../../bake/mesh-data.ts';
import { SceneSources } from '../../bake/sources.ts';
import type { Box } from '../../geometry/box.ts';
import { type Outline, outlineBox } from '../../geometry/outline.ts';
import type { Project, Scene, Surface } from '../../scene/project.ts';
import type { Door } from './doors.ts';
import { EditedGround } from './edited-ground.ts';
import { Features, type Item, type LinkSource } from './features.ts';

/** A landmark table with what has happened to the ground since it was built. */
export interface LandmarkTable {
  data: LandmarkData;
  /** The meshes and links as they were then. */
  ground(): NavScene;
  opened: EditedGround;
  /** Those that stood then. Taking one away opens ground. */
  obstacles: ReadonlySet<Footprint>;
}

/** The navigation state of one scene: its document, a game's changes to it, and the meshes that are baked from both. */
export class NavScene {
  sources: SceneSources;
  readonly features = new Features();
  /** Goes up with every change that can alter a route. */
  revision = 0;
  /** Goes up with every change that can make a route shorter. */
  openings = 0;
  /** Goes up when the area types, surfaces, agent types or the scene's size change, which invalidates every cache. */
  epoch = 0;
  /** Goes up when an item is added, moved or removed. */
  itemRevision = 0;
  /** The exported tables, and then those that were built since. */
  landmarks: readonly LandmarkTable[] = [];
  /** The edits since the export. */
  readonly edited = new EditedGround();
  /** Those of them that may have made a route cheaper. */
  readonly opened = new EditedGround();
  readonly obstacles = new Set<Footprint>();
  /** The meshes and links as they were exported. */
  readonly exported: () => NavScene;
  private readonly meshes = new Map<string, LiveMesh>();
  /** The exported meshes with their indexes. */
  private readonly indexed = new Map<LiveMesh, MeshData>();

  constructor(
    public project: Project,
    public scene: Scene,
    baked?: BakedScene,
  ) {
    this.sources = new SceneSources(project, scene);
    this.features.update(scene.layers, this.sources, [], baked?.links);
    this.exported = this.snapshot(baked?.meshes ?? []);
    for (const data of baked?.landmarks ?? []) this.addLandmarks(data, this.exported);
    for (const data of baked?.meshes ?? []) {
      const surface = project.surfaces.find(({ id }) => id === data.surface);
      if (surface) this.indexed.set(this.addMesh(surface, data.radius, data), data);
    }
  }

  /** A mesh that was not baked in advance is baked when it is first read. */
  mesh(surface: Surface, radius: number): LiveMesh {
    return this.meshes.get(meshKey(surface, radius)) ?? this.addMesh(surface, radius);
  }

  indexedMeshOf(mesh: LiveMesh): MeshData | undefined {
    return this.indexed.get(mesh);
  }

  /** Gives a scene that keeps these meshes and the links as they are now. It is made when it is first asked for. */
  snapshot(meshes: MeshData[]): () => NavScene {
    const {
      project,
      scene,
      sources,
      features: { links },
    } = this;
    let copy: NavScene | undefined;
    return () => {
      copy ??= new NavScene(project, { ...scene, layers: [] }, { meshes, links: [] });
      copy.sources = sources;
      copy.features.links = links;
      return copy;
    };
  }

  /** The table must be of the ground as it is now. */
  addLandmarks(data: LandmarkData, ground: () => NavScene, replaced?: LandmarkTable): void {
    const table = { data, ground, opened: new EditedGround(), obstacles: new Set(this.obstacles) };
    this.landmarks = [...this.landmarks.filter((each) => each !== replaced), table];
  }

  /** Switches to a new version of the document. Only the chunks that differ are rebaked. */
  update(project: Project, scene: Scene): void {
    const [oldProject, oldScene] = [this.project, this.scene];
    if (project === oldProject && scene === oldScene) return;
    this.project = project;
    this.scene = scene;
    const changed = hasSameGrid(oldScene, scene) ? this.sources.update(project, scene) : this.reset();
    const settings = ['areaTypes', 'surfaces', 'agentTypes'] as const;
    if (settings.some((setting) => !isEqual(project[setting], oldProject[setting]))) this.dropUnusedMeshes();
    for (const box of changed) {
      this.edited.add(box);
      if (!box.onlyBlocks) for (const { opened } of [this, ...this.landmarks]) opened.add(box);
      this.invalidate(box);
    }
    for (const door of this.features.update(scene.layers, this.sources, changed)) this.touch(door);
    this.revision++;
    this.openings++;
    this.itemRevision++;
  }

  setDoor(door: Door, open: boolean): void {
    if (door.open === open) return;
    door.open = open;
    if (open) this.openings++;
    this.touch(door);
    this.revision++;
  }

  setLink(source: LinkSource, enabled: boolean): void {
    if (source.enabled === enabled) return;
    source.enabled = enabled;
    if (enabled) this.openings++;
    this.revision++;
  }

  /** Null removes the item. */
  setItem(id: number, item: Item | null): void {
    if (item) this.features.items.set(id, item);
    else this.features.items.delete(id);
    this.itemRevision++;
  }

  addObstacle(outline: Outline): Footprint {
    const footprint = solidFootprint(outline);
    this.obstacles.add(footprint);
    this.sources.footprints.add(footprint);
    this.invalidate(footprint.box);
    return footprint;
  }

  removeObstacle(footprint: Footprint): void {
    this.obstacles.delete(footprint);
    this.openings++;
    this.sources.footprints.remove(footprint);
    for (const { obstacles, opened } of this.landmarks) if (obstacles.has(footprint)) opened.add(footprint.box);
    this.invalidate(footprint.box);
  }

  private addMesh(surface: Surface, radius: number, stored?: MeshData): LiveMesh {
    const mesh = new LiveMesh(this.sources, surface, radius, stored);
    this.meshes.set(meshKey(surface, radius), mesh);
    return mesh;
  }

  private invalidate(box: Box): void {
    for (const mesh of this.meshes.values()) mesh.invalidate(box);
    this.revision++;
  }

  private touch({ outline }: Door): void {
    for (const mesh of this.meshes.values()) mesh.touch(outlineBox(outline));
  }

  private reset(): Change[] {
    this.sources = new SceneSources(this.project, this.scene);
    for (const obstacle of this.obstacles) this.sources.footprints.add(obstacle);
    this.meshes.clear();
    this.indexed.clear();
    this.landmarks = [];
    this.epoch++;
    return [this.scene.bounds];
  }

  private dropUnusedMeshes(): void {
    const { surfaces, agentTypes } = this.project;
    for (const [key, { surface, radius }] of this.meshes) {
      const stands = surfaces.some((each) => isEqual(each, surface));
      if (!stands || !agentTypes.some((agent) => agent.radius === radius)) this.meshes.delete(key);
    }
    this.epoch++;
  }
}

function meshKey({ id }: Surface, radius: number): string {
  return `${id} ${radius}`;
}

/** Compares by content, because a document that was sent to a worker is a copy. */
function isEqual(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

function hasSameGrid(a: Scene, b: Scene): boolean {
  return a.tileWidth === b.tileWidth && a.tileHeight === b.tileHeight && isEqual(a.bounds, b.bounds);
}
