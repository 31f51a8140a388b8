export declare interface AccessOptions {
    exclude?: readonly string[];
    keys?: readonly string[];
}
export declare type Actor = Readonly<({
    id: number;
    agent: string;
    objectType?: string;
    scene: string;
    position: Readonly<{
        x: number;
        y: number;
    }>;
    carrier?: unknown;
} | {
    object: number;
}) & {
    animation?: string;
    animationStart?: number;
    heading?: Readonly<{
        x: number;
        y: number;
    }>;
    velocity?: Readonly<{
        x: number;
        y: number;
    }>;
}>;
export declare interface AgentType {
    readonly id: number;
    readonly name: string;
    readonly radius: number;
    readonly speed: number;
    readonly surfaces: readonly number[];
    readonly costs: {
        readonly [area: number]: number;
    };
    readonly forbiddenAreas: readonly number[];
    readonly abilities: readonly string[];
    readonly acceleration?: number;
    readonly turnRate?: number;
    readonly seats?: number;
    readonly spriteSheet?: {
        readonly image: ImageRef;
    };
}
export declare interface AreaType {
    readonly id: number;
    readonly name: string;
    readonly color: string;
    readonly cost: number;
}
export declare type Argument = Value | string[];
export declare interface Box {
    left: number;
    top: number;
    right: number;
    bottom: number;
}
export declare interface Connection {
    write(): Uint8Array<ArrayBuffer>;
    read(message: Uint8Array | ArrayBuffer): void;
}
export declare interface CostOptions extends AccessOptions {
    costs?: Readonly<Record<string, number>>;
}
export declare function createReplica(pack: Pack, { delay }?: ReplicaOptions): Replica;
export declare interface Enum {
    readonly name: string;
    readonly values: readonly string[];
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
export declare type FieldValue = SingleValue | readonly SingleValue[] | null;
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
export declare interface Hit extends Point {
    normal: {
        x: number;
        y: number;
    };
}
declare interface ImageRef extends Size {
    readonly path: string;
    readonly transparentColor?: string;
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
        edge?: 'left' | 'top' | 'right' | 'bottom';
    }[];
    length: number;
    cost: number;
}
export declare type Layer = LayerFields & Readonly<{
    kind: 'tiles';
    solid: boolean;
    area?: number;
    cellSize?: Size;
} | {
    kind: 'objects';
    objects: readonly SceneObject[];
} | {
    kind: 'image';
    image: ImageRef | null;
    repeatX: boolean;
    repeatY: boolean;
} | {
    kind: 'group';
    layers: readonly Layer[];
}>;
declare interface LayerFields {
    readonly id: number;
    readonly name: string;
    readonly visible: boolean;
    readonly opacity: number;
    readonly offset: Position;
    readonly tint?: string;
    readonly properties: readonly Property[];
}
declare interface LinkFields {
    oneWay: boolean;
    requires: string;
    cost: number | null;
    enabled: boolean;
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
    readonly objectType: string;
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
    readonly animationStart: number;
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
    edge?: 'left' | 'top' | 'right' | 'bottom';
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
export declare interface ObjectReference {
    readonly scene: string;
    readonly id: number;
}
export declare interface ObjectType extends Size {
    readonly name: string;
    readonly color: string;
    readonly pivot: Position;
    readonly tags: readonly string[];
    readonly spriteSheet?: {
        readonly image: ImageRef;
    };
    readonly fields: readonly {
        readonly name: string;
        readonly type: 'flag' | 'number' | 'text' | 'color' | 'enum' | 'point' | 'reference';
        readonly list: boolean;
        readonly enum?: string;
        readonly default: FieldValue;
    }[];
}
export declare type ObjectTypeName = keyof ObjectValues extends never ? string : keyof ObjectValues;
export declare interface ObjectValues extends Record<never, never> {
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
export declare interface Pack {
    readonly name: string;
    readonly sceneNames: readonly string[];
    readonly agentTypes: readonly AgentType[];
    readonly areaTypes: readonly AreaType[];
    readonly surfaces: readonly Surface[];
    readonly tilesets: readonly Tileset[];
    readonly objectTypes: readonly ObjectType[];
    readonly enums: readonly Enum[];
    readonly properties: readonly Property[];
    scene(name?: string): Scene;
    unloadScene(name: string): void;
    worldPosition(scene: string): WorldPosition | null;
    image(path: string): Uint8Array | null;
    findJourney(agent: string, from: ScenePoint, to: ScenePoint, options?: Omit<PathOptions, 'partial'>): Journey;
    reload(bytes: Uint8Array | ArrayBuffer): void;
}
export declare class PackError extends InputError {
    name: string;
}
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
export declare interface Place extends Point {
    scene?: string;
}
export declare interface Point {
    x: number;
    y: number;
    surface?: string;
}
declare interface Position {
    readonly x: number;
    readonly y: number;
}
export declare type Progress = 'idle' | 'planning' | 'walking' | 'arrived' | 'no-route' | 'stuck';
export declare type Property = PropertyValue & {
    readonly name: string;
};
declare type PropertyValue = {
    readonly className?: string;
} & ({
    readonly type: 'string' | 'color' | 'file';
    readonly value: string;
} | {
    readonly type: 'int' | 'float' | 'object';
    readonly value: number;
} | {
    readonly type: 'bool';
    readonly value: boolean;
} | {
    readonly type: 'class';
    readonly value: readonly Property[];
} | {
    readonly type: 'list';
    readonly value: readonly PropertyValue[];
});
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
    readonly objectType: string;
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
    readonly velocity: Readonly<{
        x: number;
        y: number;
    }>;
    readonly state: string;
    readonly animation: string;
    readonly animationStart: number;
    readonly carrier: number | null;
}
export declare interface ReplicaOptions {
    delay?: number;
}
declare type Role = Readonly<{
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
} & LinkFields) | ({
    kind: 'border';
    fromArea: number;
    toArea: number;
    spacing: number;
} & LinkFields) | {
    kind: 'door';
    open: boolean;
    key: string;
} | {
    kind: 'teleport';
    scene: string;
    target: string;
    x?: number;
    y?: number;
    column?: number;
    row?: number;
} | {
    kind: 'trap';
    value?: string;
    damage?: number;
    status?: string;
    holdSeconds?: number;
    once?: boolean;
} | {
    kind: 'item';
    tags: readonly string[];
} | {
    kind: 'spawn';
    agent: string;
    behaviour?: string;
    unit?: string;
    unitRole?: string;
    faction?: string;
    keys?: readonly string[];
    statuses?: readonly string[];
} | {
    kind: 'waypoint';
    edges: readonly Readonly<{
        to: number;
        oneWay: boolean;
        requires: string;
    }>[];
    activities: readonly string[];
} | {
    kind: 'route';
    agent: string;
    expect: 'reachable' | 'unreachable';
}>;
export declare interface Scene {
    readonly name: string;
    readonly bounds: Readonly<Box>;
    readonly tileWidth: number;
    readonly tileHeight: number;
    readonly layers: readonly Layer[];
    readonly properties: readonly Property[];
    sprites(view?: Box, seconds?: number, actors?: readonly Actor[]): Sprite[];
    objectsOfType<Name extends ObjectTypeName>(name: Name): TypedObject<Name>[];
    objectById(id: number): SceneObject | null;
    navigator(agent?: string): Navigator;
    createSimulation(options?: SimulationOptions): Simulation;
    bottleneck(from: Point, to: Point): Gap | null;
    setDoor(name: string, open: boolean): void;
    isDoorOpen(name: string): boolean;
    setLink(name: string, enabled: boolean): void;
    warm(agents?: readonly string[]): void;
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
export declare interface SceneObject extends Position {
    readonly id: number;
    readonly name: string;
    readonly className: string;
    readonly visible: boolean;
    readonly rotation: number;
    readonly shape: Shape;
    readonly role: Role;
    readonly properties: readonly Property[];
    readonly type?: string;
    readonly values?: {
        readonly [field: string]: FieldValue;
    };
}
export declare interface ScenePoint extends Point {
    scene: string;
}
export declare interface ServeOptions {
    units?: readonly string[];
}
export declare function serveReplica(simulation: Simulation, { units }?: ServeOptions): Connection;
declare type Shape = {
    readonly kind: 'point';
} | ({
    readonly kind: 'rectangle' | 'ellipse' | 'capsule';
} & Size) | {
    readonly kind: 'polygon' | 'polyline';
    readonly points: readonly Position[];
} | ({
    readonly kind: 'text';
    readonly text: string;
} & Size) | ({
    readonly kind: 'prop';
    readonly tile: number;
    readonly anchor: Position;
} & Size);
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
declare type SingleValue = boolean | number | string | Position | ObjectReference;
declare interface Size {
    readonly width: number;
    readonly height: number;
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
    readonly npc?: number;
}
export declare interface Surface {
    readonly id: number;
    readonly name: string;
    readonly areas: readonly number[];
    readonly overSolids: boolean;
}
declare type Tile = number;
declare interface TileInfo {
    readonly className: string;
    readonly solid: boolean;
    readonly shapes: readonly SceneObject[];
    readonly area?: number;
    readonly animation?: readonly Readonly<{
        tileId: number;
        milliseconds: number;
    }>[];
    readonly image?: ImageRef;
    readonly imageRect?: Position & Size;
    readonly properties: readonly Property[];
}
export declare interface Tileset {
    readonly id: number;
    readonly name: string;
    readonly tileWidth: number;
    readonly tileHeight: number;
    readonly image: ImageRef | null;
    readonly margin: number;
    readonly spacing: number;
    readonly drawOffset: Position;
    readonly fitToCell?: 'stretch' | 'contain';
    readonly tiles: {
        readonly [tileId: number]: TileInfo;
    };
    readonly properties: readonly Property[];
}
export declare type TypedObject<Name extends ObjectTypeName = ObjectTypeName> = Name extends keyof ObjectValues ? Omit<SceneObject, 'type' | 'values'> & {
    readonly type: Name;
    readonly values: ObjectValues[Name];
} : Required<SceneObject>;
export declare interface Unit {
    readonly name: string;
    readonly members: readonly Npc[];
    readonly values: Values;
    order(name: string, target?: Place | Npc): Order;
}
export declare type Value = number | string | boolean;
export declare interface Values {
    get(name: string): Value | undefined;
    set(name: string, value: Value): void;
    entries(): Iterable<[string, Value]>;
}
export declare interface WorldPosition {
    readonly world: string;
    readonly x: number;
    readonly y: number;
    readonly depth: number;
    readonly bounds: Readonly<Box>;
    readonly joins: readonly string[];
}
export { }
