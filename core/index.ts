// polku/runtime. Whatever is exported here must keep working in every later release.
// app/library/public-api.test.ts checks that.
export { InputError } from './errors.ts';
export type { Box } from './geometry/box.ts';
export { serveReplica } from './multiplayer/host.ts';
export { createReplica } from './multiplayer/replica.ts';
export type {
  Connection,
  Replica,
  ReplicaEvent,
  ReplicaNpc,
  ReplicaOptions,
  ServeOptions,
} from './multiplayer/types.ts';
export type {
  AccessOptions,
  CostOptions,
  Explanation,
  Gap,
  Hit,
  Navigator,
  NearestItem,
  Path,
  PathOptions,
  PathPoint,
  PathSearch,
  Point,
} from './navigation/types.ts';
export { PackError } from './pack/pack-error.ts';
export type {
  AgentType,
  AreaType,
  Enum,
  FieldValue,
  Layer,
  ObjectReference,
  ObjectType,
  ObjectTypeName,
  ObjectValues,
  Property,
  SceneObject,
  Surface,
  Tileset,
  TypedObject,
} from './runtime/data.ts';
export { loadPack } from './runtime/load-pack.ts';
export type { Actor, Journey, ObstacleShape, Pack, Scene, ScenePoint, Sprite, WorldPosition } from './runtime/types.ts';
export type {
  Argument,
  GameCall,
  MoveOptions,
  Npc,
  Observer,
  Order,
  Place,
  Progress,
  Simulation,
  SimulationEvent,
  SimulationOptions,
  SpawnOptions,
  Unit,
  Value,
  Values,
} from './simulation/types.ts';
