export declare interface AccessOptions {
    exclude?: readonly string[];
    keys?: readonly string[];
}
export declare type AgentType = Published<document.AgentType>;
declare interface AgentType_2 {
    id: number;
    name: string;
    radius: number;
    speed: number;
    surfaces: number[];
    costs: Record<number, number>;
    forbiddenAreas: number[];
    abilities: string[];
    acceleration?: number;
    turnRate?: number;
    seats?: number;
}
declare interface Annotated {
    properties: Property_2[];
    foreign?: Record<string, Json>;
}
export declare type AreaType = Published<document.AreaType>;
declare interface AreaType_2 {
    id: number;
    name: string;
    color: string;
    cost: number;
}
export declare type Argument = Value | string[];
declare interface Behaviour {
    name: string;
    states: State[];
    transitions: Transition[];
    values: ValueDefinition[];
    anyState?: Point_2;
}
export declare interface Box {
    left: number;
    top: number;
    right: number;
    bottom: number;
}
declare interface Call {
    name: string;
    arguments: Record<string, Argument>;
}
declare type CellGrid = Readonly<Record<string, Uint32Array>>;
declare interface Condition extends Call {
    not?: boolean;
}
export declare interface Connection {
    write(): Uint8Array<ArrayBuffer>;
    read(message: Uint8Array | ArrayBuffer): void;
}
export declare interface CostOptions extends AccessOptions {
    costs?: Readonly<Record<string, number>>;
}
export declare function createReplica(pack: Pack, { delay }?: ReplicaOptions): Replica;
declare interface Crossing {
    oneWay: boolean;
    requires: string;
    cost: number | null;
    enabled: boolean;
}
declare type Decision = {
    kind: 'question';
    conditions: Condition[];
    yes: Decision;
    no: Decision;
} | {
    kind: 'activity';
    activity: string;
    seconds: number;
};
declare interface DecisionTree {
    name: string;
    root: Decision;
}
declare namespace document {
    export {
        AreaType_2 as AreaType,
        Surface_2 as Surface,
        AgentType_2 as AgentType,
        Scene_2 as Scene,
        ImportRule,
        Project,
        ProjectBundle
    }
}
export declare type Explanation = {
    x: number;
    y: number;
    message: string;
} & ({
    cause: 'off-mesh';
    end: 'start' | 'goal';
} | {
    cause: 'gap';
    width: number;
    needed: number;
} | {
    cause: 'door';
    door: string;
    key: string;
} | {
    cause: 'forbidden-area' | 'surface';
    area: string;
} | {
    cause: 'link-direction' | 'link-off';
    link: string;
} | {
    cause: 'link-key';
    link: string;
    key: string;
} | {
    cause: 'no-link' | 'walled-off';
});
declare interface Faction {
    name: string;
    hostileTo: string[];
}
declare interface Figure extends Point_2 {
    rotation: number;
    shape: Shape;
}
export declare interface GameCall {
    npc: Npc;
    simulation: Simulation;
    arguments: Readonly<Record<string, Argument>>;
    seconds: number;
    random(): number;
}
export declare interface Gap {
    x: number;
    y: number;
    width: number;
}
declare interface GroupLayer extends LayerBase {
    kind: 'group';
    layers: Layer_2[];
}
export declare interface Hit extends Point {
    normal: {
        x: number;
        y: number;
    };
}
declare interface ImageLayer extends LayerBase {
    kind: 'image';
    image: ImageRef | null;
    repeatX: boolean;
    repeatY: boolean;
}
declare interface ImageRef extends Size {
    path: string;
    transparentColor?: string;
}
declare interface ImportRule {
    part: 'layer' | 'tile' | 'intgrid' | 'entity';
    name: string;
    treatAs: 'solid' | 'area' | 'nothing';
    area?: string;
}
export declare class InputError extends Error {
    name: string;
}
export declare interface Journey {
    status: 'complete' | 'unreachable' | 'off-mesh';
    legs: {
        scene: string;
        path: Path;
        teleport?: string;
    }[];
    length: number;
    cost: number;
}
declare type Json = null | boolean | number | string | Json[] | {
    [key: string]: Json;
};
export declare type Layer = Published<Layer_2>;
declare type Layer_2 = TileLayer | ObjectLayer | ImageLayer | GroupLayer;
declare interface LayerBase extends Annotated {
    id: number;
    name: string;
    visible: boolean;
    locked: boolean;
    opacity: number;
    offset: Point_2;
    tint?: string;
}
export declare function loadPack(bytes: Uint8Array | ArrayBuffer): Pack;
export declare interface MoveOptions {
    partial?: boolean;
}
export declare interface Navigator {
    findPath(from: Point, to: Point, options?: PathOptions): Path;
    startSearch(from: Point, to: Point, options?: PathOptions): PathSearch;
    reachable(from: Point, to: Point, options?: AccessOptions): boolean;
    explain(from: Point, to: Point, options?: AccessOptions): Explanation | null;
    isValid(path: Pick<Path, 'points'>, options?: AccessOptions): boolean;
    nearestPoint(point: Point, options?: AccessOptions & {
        areas?: readonly string[];
    }): Point | null;
    nearestEdge(point: Point, options?: AccessOptions): (Hit & {
        distance: number;
    }) | null;
    raycast(from: Point, to: Point, options?: AccessOptions): Hit | null;
    findNearest(from: Point, options: CostOptions & {
        tags: readonly string[];
    }): NearestItem | null;
    findNearestArea(from: Point, options: CostOptions & {
        areas: readonly string[];
    }): Path | null;
    randomPoint(from: Point, options: AccessOptions & {
        radius: number;
        seed: number;
    }): Point | null;
    areaAt(point: Point): string | null;
}
export declare interface NearestItem {
    id: number;
    name: string;
    path: Path;
}
export declare interface Npc {
    readonly id: number;
    readonly name: string;
    readonly agent: string;
    readonly radius: number;
    readonly scene: string;
    readonly position: Point;
    readonly heading: {
        x: number;
        y: number;
    };
    readonly velocity: {
        x: number;
        y: number;
    };
    speed: number;
    faction: string;
    keys: readonly string[];
    readonly goal: (Point & {
        scene: string;
        reachable: boolean;
    }) | null;
    readonly route: PathPoint[];
    readonly progress: Progress;
    readonly arrived: boolean;
    readonly link: string | null;
    readonly distant: boolean;
    readonly behaviour: string;
    readonly state: string;
    readonly animation: string;
    readonly activity: string;
    readonly values: Values;
    readonly statuses: Set<string>;
    readonly unit: Unit | null;
    readonly unitRole: string;
    readonly carrier: Npc | null;
    readonly riders: readonly Npc[];
    moveTo(goal: Place | Npc, options?: MoveOptions): void;
    steer(direction: {
        x: number;
        y: number;
    }): void;
    stop(): void;
    setBehaviour(name: string): void;
    send(event: string): void;
}
declare type NpcEvent = {
    type: 'spawned' | 'removed' | 'arrived' | 'no-route' | 'stuck';
} | {
    type: 'link-start' | 'link-end';
    link: string;
} | {
    type: 'door';
    door: string;
    open: boolean;
} | {
    type: 'trap';
    trap: string;
} | {
    type: 'teleport';
    teleport: string;
    from: string;
} | {
    type: 'state';
    from: string;
    to: string;
    transition: number;
} | {
    type: 'animation';
    animation: string;
} | {
    type: 'activity';
    activity: string;
    waypoint: string;
} | {
    type: 'boarded' | 'left';
    carrier: Npc;
} | {
    type: 'event';
    event: string;
} | {
    type: 'problem';
    message: string;
};
declare interface NpcRules {
    behaviours: Behaviour[];
    decisionTrees: DecisionTree[];
    units: UnitDefinition[];
    factions: Faction[];
    gameActions: Signature[];
    gameConditions: Signature[];
    daySeconds: number;
    startHour: number;
}
declare interface ObjectLayer extends LayerBase {
    kind: 'objects';
    objects: SceneObject_2[];
}
export declare interface Observer {
    at: Place | Npc;
    radius: number;
}
export declare type ObstacleShape = {
    x: number;
    y: number;
    radius: number;
} | {
    points: readonly {
        x: number;
        y: number;
    }[];
};
export declare interface Order {
    time: number;
    unit: string;
    name: string;
    target: (Point & {
        scene: string;
        npc?: number;
    }) | null;
    refusal: string | null;
}
declare const ORDER_TARGETS: readonly ['none', 'point', 'npc'];
declare interface OrderType {
    name: string;
    target: (typeof ORDER_TARGETS)[number];
    areas: string[];
    status: string;
    reachableBy: string;
}
export declare interface Pack {
    readonly name: string;
    readonly sceneNames: readonly string[];
    readonly agentTypes: readonly AgentType[];
    readonly areaTypes: readonly AreaType[];
    readonly surfaces: readonly Surface[];
    readonly tilesets: readonly Tileset[];
    readonly properties: readonly Property[];
    scene(name?: string): Scene;
    image(path: string): Uint8Array | null;
    findJourney(agent: string, from: ScenePoint, to: ScenePoint, options?: Omit<PathOptions, 'partial'>): Journey;
    reload(bytes: Uint8Array | ArrayBuffer): void;
}
export declare class PackError extends InputError {
    name: string;
}
declare interface Parameter {
    name: string;
    label: string;
    kind: (typeof PARAMETER_KINDS)[number];
    default: Argument;
    choices?: string[];
}
declare const PARAMETER_KINDS: readonly ['number', 'boolean', 'text', 'value', 'choice', 'target', 'area', 'decisionTree', 'waypoints', 'tags'];
export declare interface Path {
    status: 'complete' | 'partial' | 'unreachable' | 'off-mesh';
    points: PathPoint[];
    length: number;
    cost: number;
}
export declare interface PathOptions extends CostOptions {
    partial?: boolean;
}
export declare interface PathPoint extends Point {
    link?: string;
}
export declare interface PathSearch {
    advance(budget: number): Path | null;
}
declare interface PixelRect extends Point_2, Size {
}
export declare interface Place extends Point {
    scene?: string;
}
export declare interface Point {
    x: number;
    y: number;
    surface?: string;
}
declare interface Point_2 {
    x: number;
    y: number;
}
export declare type Progress = 'idle' | 'planning' | 'walking' | 'arrived' | 'no-route' | 'stuck';
declare interface Project extends Annotated {
    name: string;
    tilesets: Tileset_2[];
    areaTypes: AreaType_2[];
    surfaces: Surface_2[];
    agentTypes: AgentType_2[];
    scenes: Scene_2[];
    npcs?: NpcRules;
    exportOnSave?: string;
    source?: {
        path: string;
        rules: ImportRule[];
    };
}
declare interface ProjectBundle {
    project: Project;
    images: ReadonlyMap<string, Uint8Array>;
    warnings: string[];
}
export declare type Property = Published<Property_2>;
declare type Property_2 = PropertyValue & {
    name: string;
};
declare type PropertyValue = {
    className?: string;
} & ({
    type: 'string' | 'color' | 'file';
    value: string;
} | {
    type: 'int' | 'float' | 'object';
    value: number;
} | {
    type: 'bool';
    value: boolean;
} | {
    type: 'class';
    value: Property_2[];
} | {
    type: 'list';
    value: PropertyValue[];
});
declare interface PropShape extends Size {
    kind: 'prop';
    tile: Tile;
    anchor: Point_2;
}
declare type Published<T> = T extends readonly (infer Element)[] ? readonly Published<Element>[] : T extends object ? {
    readonly [Key in keyof T as Exclude<Key, Unpublished>]: Published<T[Key]>;
} : T;
export declare interface Replica extends Connection {
    readonly time: number;
    readonly npcs: readonly ReplicaNpc[];
    step(seconds: number): void;
    order(unit: string, name: string, target?: Place | ReplicaNpc): number;
    listen(listener: (event: ReplicaEvent) => void): () => void;
}
export declare type ReplicaEvent = {
    type: 'spawned' | 'removed';
    npc: ReplicaNpc;
} | {
    type: 'state';
    npc: ReplicaNpc;
    from: string;
    to: string;
} | {
    type: 'animation';
    npc: ReplicaNpc;
    animation: string;
} | {
    type: 'door';
    scene: string;
    door: string;
    open: boolean;
} | {
    type: 'order';
    number: number;
    refusal: string | null;
};
export declare interface ReplicaNpc {
    readonly id: number;
    readonly name: string;
    readonly agent: string;
    readonly faction: string;
    readonly scene: string;
    readonly position: Readonly<{
        x: number;
        y: number;
    }>;
    readonly heading: Readonly<{
        x: number;
        y: number;
    }>;
    readonly state: string;
    readonly animation: string;
    readonly carrier: number | null;
}
export declare interface ReplicaOptions {
    delay?: number;
}
declare type Role = {
    kind: 'none';
} | {
    kind: 'collider';
} | {
    kind: 'area';
    area: number;
    overpass: boolean;
} | ({
    kind: 'link';
    fromSurface: number | null;
    toSurface: number | null;
} & Crossing) | ({
    kind: 'border';
    fromArea: number;
    toArea: number;
    spacing: number;
} & Crossing) | {
    kind: 'door';
    open: boolean;
    key: string;
} | {
    kind: 'teleport';
    scene: string;
    target: string;
} | ({
    kind: 'trap';
} & TrapEffect) | {
    kind: 'item';
    tags: string[];
} | ({
    kind: 'spawn';
    agent: string;
} & SpawnDetails) | {
    kind: 'waypoint';
    edges: WaypointEdge[];
    activities: string[];
} | {
    kind: 'route';
    agent: string;
    expect: 'reachable' | 'unreachable';
};
export declare interface Scene {
    readonly name: string;
    readonly bounds: Readonly<Box>;
    readonly tileWidth: number;
    readonly tileHeight: number;
    readonly layers: readonly Layer[];
    readonly properties: readonly Property[];
    sprites(view?: Box, seconds?: number): Sprite[];
    navigator(agent?: string): Navigator;
    createSimulation(options?: SimulationOptions): Simulation;
    bottleneck(from: Point, to: Point): Gap | null;
    setDoor(name: string, open: boolean): void;
    isDoorOpen(name: string): boolean;
    setLink(name: string, enabled: boolean): void;
    addObstacle(shape: ObstacleShape): number;
    removeObstacle(id: number): void;
    tileAt(layer: string, column: number, row: number): Tile;
    setTile(layer: string, column: number, row: number, tile: Tile): void;
    addItem(item: {
        name?: string;
        x: number;
        y: number;
        tags: readonly string[];
    }): number;
    moveItem(item: number | string, to: Point): void;
    removeItem(item: number | string): void;
}
declare interface Scene_2 extends Annotated {
    id: number;
    name: string;
    bounds: Box;
    tileWidth: number;
    tileHeight: number;
    background?: string;
    defaultArea: number;
    paintedAreas: CellGrid;
    layers: Layer_2[];
}
export declare type SceneObject = Published<SceneObject_2>;
declare interface SceneObject_2 extends Figure, Annotated {
    id: number;
    name: string;
    className: string;
    visible: boolean;
    role: Role;
}
export declare interface ScenePoint extends Point {
    scene: string;
}
export declare interface ServeOptions {
    units?: readonly string[];
}
export declare function serveReplica(simulation: Simulation, { units }?: ServeOptions): Connection;
declare type Shape = {
    kind: 'point';
} | ({
    kind: 'rectangle' | 'ellipse' | 'capsule';
} & Size) | {
    kind: 'polygon' | 'polyline';
    points: Point_2[];
} | ({
    kind: 'text';
    text: string;
} & Size) | PropShape;
declare interface Signature {
    name: string;
    label: string;
    description: string;
    parameters: Parameter[];
}
export declare interface Simulation {
    readonly time: number;
    readonly hour: number;
    readonly npcs: readonly Npc[];
    readonly units: readonly Unit[];
    readonly orders: readonly Order[];
    readonly observers: Set<Observer>;
    step(seconds: number): void;
    spawn(options: SpawnOptions): Npc;
    remove(npc: Npc): void;
    npc(name: string): Npc;
    unit(name: string): Unit;
    listen(listener: (event: SimulationEvent) => void): () => void;
}
export declare type SimulationEvent = {
    time: number;
} & ((NpcEvent & {
    npc: Npc;
}) | {
    type: 'order';
    order: Order;
});
export declare interface SimulationOptions {
    seed?: number;
    spawns?: 'all' | 'scene' | 'none';
    planningBudget?: number;
    actions?: Readonly<Record<string, (call: GameCall) => unknown>>;
    conditions?: Readonly<Record<string, (call: GameCall) => boolean>>;
}
declare interface Size {
    width: number;
    height: number;
}
declare interface SpawnDetails {
    behaviour?: string;
    unit?: string;
    unitRole?: string;
    faction?: string;
    keys?: string[];
    statuses?: string[];
}
export declare interface SpawnOptions {
    agent?: string;
    at: Place;
    speed?: number;
    name?: string;
    behaviour?: string;
    unit?: string;
    unitRole?: string;
    faction?: string;
    keys?: readonly string[];
    statuses?: readonly string[];
    values?: Readonly<Record<string, Value>>;
}
export declare interface Sprite {
    readonly image: string;
    readonly source: Readonly<{
        x: number;
        y: number;
        width: number;
        height: number;
    }>;
    readonly transform: readonly [number, number, number, number, number, number];
    readonly layer: string;
    readonly opacity: number;
    readonly object?: number;
}
declare interface State {
    name: string;
    animation: string;
    enter: Call[];
    update: Call[];
    exit: Call[];
    x: number;
    y: number;
}
export declare type Surface = Published<document.Surface>;
declare interface Surface_2 {
    id: number;
    name: string;
    areas: number[];
    overSolids: boolean;
}
declare interface Terrain extends Annotated {
    name: string;
    color: string;
}
declare interface TerrainSet extends Annotated {
    name: string;
    kind: 'corner' | 'edge' | 'mixed';
    terrains: Terrain[];
    tiles: Record<number, number[]>;
}
declare type Tile = number;
declare interface TileInfo extends Annotated {
    className: string;
    solid: boolean;
    shapes: SceneObject_2[];
    area?: number;
    weight?: number;
    animation?: {
        tileId: number;
        milliseconds: number;
    }[];
    image?: ImageRef;
    imageRect?: PixelRect;
}
declare interface TileLayer extends LayerBase {
    kind: 'tiles';
    cells: CellGrid;
    solid: boolean;
    area?: number;
    cellSize?: Size;
}
export declare type Tileset = Published<Tileset_2>;
declare interface Tileset_2 extends Annotated {
    id: number;
    name: string;
    tileWidth: number;
    tileHeight: number;
    image: ImageRef | null;
    margin: number;
    spacing: number;
    drawOffset: Point_2;
    fitToCell?: 'stretch' | 'contain';
    tiles: Record<number, TileInfo>;
    terrainSets: TerrainSet[];
}
declare interface Transition {
    from: string;
    to: string;
    conditions: Condition[];
    actions: Call[];
}
declare interface TrapEffect {
    value?: string;
    damage?: number;
    status?: string;
    holdSeconds?: number;
    once?: boolean;
}
export declare interface Unit {
    readonly name: string;
    readonly members: readonly Npc[];
    readonly values: Values;
    order(name: string, target?: Place | Npc): Order;
}
declare interface UnitDefinition {
    name: string;
    values: ValueDefinition[];
    orders: OrderType[];
}
declare type Unpublished = 'cells' | 'foreign' | 'locked' | 'terrainSets' | 'weight';
export declare type Value = number | string | boolean;
declare interface ValueDefinition {
    name: string;
    initial: Value;
    drain?: number;
    least?: number;
    most?: number;
}
export declare interface Values {
    get(name: string): Value | undefined;
    set(name: string, value: Value): void;
    entries(): Iterable<[string, Value]>;
}
declare interface WaypointEdge {
    to: number;
    oneWay: boolean;
    requires: string;
}
export { }
