// All that the package promises. Names may be added to these lists, and never taken away.

const ROLE = `kind area overpass fromSurface toSurface fromArea toArea spacing oneWay requires cost enabled open key scene
  target value damage status holdSeconds once tags agent behaviour unit unitRole faction keys statuses edges activities
  expect`;
const PROJECT = 'name sceneNames warnings';

/** `members` is by type, and gives the fields of all its variants. `choices` gives the texts that a type can be. */
export const PUBLIC_API = {
  polku: {
    values: 'InputError bakeProject openProject writePack',
    members: {
      BakedProject: `${PROJECT} polygonCount`,
      BakeOptions: 'agents threads onProgress',
      ImportRule: 'part name treatAs area',
      OpenOptions: 'rules',
      Project: PROJECT,
      WorkOptions: 'threads onProgress',
    },
    choices: {
      "ImportRule['part']": 'layer tile intgrid entity',
      "ImportRule['treatAs']": 'solid area nothing',
    },
  },
  'polku/runtime': {
    values: 'InputError PackError createReplica loadPack serveReplica',
    members: {
      Pack: 'name sceneNames agentTypes areaTypes surfaces tilesets properties scene image findJourney reload',
      Scene: `name bounds tileWidth tileHeight layers properties sprites navigator createSimulation bottleneck setDoor
        isDoorOpen setLink addObstacle removeObstacle tileAt setTile addItem moveItem removeItem`,
      Sprite: 'image source transform layer opacity object',
      ObstacleShape: 'x y radius points',
      Box: 'left top right bottom',
      Journey: 'status legs length cost',
      "Journey['legs'][number]": 'scene path teleport',
      ScenePoint: 'x y surface scene',

      AgentType: 'id name radius speed surfaces costs forbiddenAreas abilities acceleration turnRate seats',
      AreaType: 'id name color cost',
      Surface: 'id name areas overSolids',
      Tileset: 'id name tileWidth tileHeight image margin spacing drawOffset fitToCell tiles properties',
      "Tileset['image']": 'path width height transparentColor',
      "Tileset['tiles'][number]": 'className solid shapes area animation image imageRect properties',
      Layer: `kind id name visible opacity offset tint properties solid area cellSize objects
        image repeatX repeatY layers`,
      SceneObject: 'id name className visible x y rotation shape role properties',
      "SceneObject['shape']": 'kind width height points text tile anchor',
      "SceneObject['role']": ROLE,
      Property: 'name type value className',

      Navigator: `findPath startSearch reachable explain isValid nearestPoint nearestEdge raycast findNearest
        findNearestArea randomPoint areaAt`,
      Point: 'x y surface',
      PathPoint: 'x y surface link',
      Path: 'status points length cost',
      AccessOptions: 'exclude keys',
      CostOptions: 'exclude keys costs',
      PathOptions: 'exclude keys costs partial',
      PathSearch: 'advance',
      Hit: 'x y surface normal',
      Gap: 'x y width',
      NearestItem: 'id name path',
      Explanation: 'x y message cause end width needed door key area link',

      Simulation: 'time hour npcs units orders observers step spawn remove npc unit listen',
      SimulationOptions: 'seed spawns planningBudget actions conditions',
      SpawnOptions: 'agent at speed name behaviour unit unitRole faction keys statuses values',
      MoveOptions: 'partial',
      Place: 'x y surface scene',
      Npc: `id name agent radius scene position heading velocity speed faction keys goal route progress arrived link
        distant behaviour state animation activity values statuses unit unitRole carrier riders moveTo steer stop
        setBehaviour send`,
      "Npc['goal']": 'x y surface scene reachable',
      Values: 'get set entries',
      Unit: 'name members values order',
      Order: 'time unit name target refusal',
      "Order['target']": 'x y surface scene npc',
      Observer: 'at radius',
      GameCall: 'npc simulation arguments seconds random',
      SimulationEvent: `type time npc link door open trap teleport from to transition animation activity waypoint carrier
        event message order`,

      Connection: 'read write',
      ServeOptions: 'units',
      Replica: 'read write time npcs step order listen',
      ReplicaOptions: 'delay',
      ReplicaNpc: 'id name agent faction scene position heading state animation carrier',
      ReplicaEvent: 'type npc from to animation scene door open number refusal',
    },
    choices: {
      "Path['status']": 'complete partial unreachable off-mesh',
      "Journey['status']": 'complete unreachable off-mesh',
      "Explanation['cause']":
        'off-mesh gap door forbidden-area surface link-direction link-off link-key no-link walled-off',
      "Layer['kind']": 'tiles objects image group',
      "SceneObject['shape']['kind']": 'point rectangle ellipse capsule polygon polyline text prop',
      "SceneObject['role']['kind']": 'none collider area link border door teleport trap item spawn waypoint route',
      "Property['type']": 'string color file int float object bool class list',
      "SimulationOptions['spawns']": 'all scene none',
      Progress: 'idle planning walking arrived no-route stuck',
      "SimulationEvent['type']": `spawned removed arrived no-route stuck link-start link-end door trap teleport state
        animation activity boarded left event problem order`,
      "ReplicaEvent['type']": 'spawned removed state animation door order',
    },
    otherTypes: 'Argument Value',
  },
};

export const wordsOf = (text = '') => text.split(/\s+/).filter(Boolean);

/** The types that the entry exports by name. */
export function typeNamesOf({ members, choices, otherTypes }) {
  const named = Object.keys({ ...members, ...choices }).filter((type) => !type.includes('['));
  return [...named, ...wordsOf(otherTypes)];
}

/** TypeScript that compiles only while each type has just what is listed. An error names the difference. */
export function typeAssertions(entry) {
  const { members, choices } = PUBLIC_API[entry];
  const unionOf = (text) => wordsOf(text).map((word) => `'${word}'`);
  const same = (actual, listed) => `none<Difference<${actual}, ${unionOf(listed).join(' | ')}>>();`;
  return [
    `import type { ${typeNamesOf(PUBLIC_API[entry]).join(', ')} } from '${entry}';`,
    'type Members<T> = T extends object ? keyof T : never;',
    'type Difference<A, B> = Exclude<A, B | undefined> | Exclude<B, A>;',
    'declare function none<T extends never>(): void;',
    ...Object.entries(members).map(([type, listed]) => same(`Members<${type}>`, listed)),
    ...Object.entries(choices).map(([type, listed]) => same(type, listed)),
  ].join('\n');
}
