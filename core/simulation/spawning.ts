import { checkAmount, entriesIn, namesIn } from '../arguments.ts';
import { findNamed, InputError } from '../errors.ts';
import { agentTypeOf } from '../scene/agent-types.ts';
import type { PlacedObject } from '../scene/layers.ts';
import { gameValues } from '../scene/object-types/game-values.ts';
import { typeOf } from '../scene/object-types/object-type.ts';
import { objectCentre } from '../scene/placement.ts';
import { roleSpeller } from '../scene/references/names.ts';
import { StateMachine, TURN_SECONDS } from './behaviours/state-machine.ts';
import type { SimulationContext } from './live-npc.ts';
import { LiveNpc, locationOf, targetOf } from './live-npc.ts';
import type { LiveUnit } from './live-unit.ts';
import { pointOf } from './scenes/location.ts';
import type { SimScene } from './scenes/sim-scene.ts';
import type { SpawnOptions } from './types.ts';
import { ValueStore } from './values.ts';
import { standAt, standingMeshPoint } from './walking/mesh-placement.ts';

/** NPCs take their turns in this many groups, which spreads the work over several steps. */
const STAGGER = 6;

function groundFor(simulation: SimulationContext, { agent: name, at, keys = [] }: SpawnOptions) {
  const location = locationOf(targetOf(simulation, at, simulation.simScenes.home, 'place to spawn at'));
  const { agentTypes } = location.simScene.navScene.project;
  const agent = findNamed(agentTypes, name || agentTypes[0]?.name, 'agent type');
  const access = namesIn(keys, 'keys').length ? { keys } : undefined;
  const meshPoint = standingMeshPoint(location.simScene.scene.navigator(agent.name).space(access), pointOf(location));
  return { location, agent, meshPoint };
}

/** Throws on invalid options, before anything has changed. */
export function checkSpawn(simulation: SimulationContext, options: SpawnOptions): void {
  if (!options?.at) throw new InputError('An NPC needs a place: spawn({ at: { x, y } }).');
  const { location, agent, meshPoint } = groundFor(simulation, options);
  if (!meshPoint) throw new InputError(`There is no ground for ${agent.name} near ${location.x}, ${location.y}.`);
  if (options.speed !== undefined) checkAmount(options.speed, "An NPC's speed");
  if (options.behaviour) findNamed(simulation.rules.behaviours, options.behaviour, 'behaviour');
  if (options.unit) simulation.unit(options.unit);
  namesIn(options.statuses ?? [], 'statuses');
  for (const [name, value] of entriesIn(options.values ?? {}, 'values')) new ValueStore().set(name, value);
}

/** An NPC with no ground near it stays where it was put, and is reported as stuck. */
export function newNpc(
  simulation: SimulationContext,
  id: number,
  options: SpawnOptions,
  unit: LiveUnit | null,
): LiveNpc {
  const { location, agent, meshPoint } = groundFor(simulation, options);
  const npc = new LiveNpc(
    simulation,
    id,
    options.name ?? '',
    agent,
    location.simScene,
    (self) => new StateMachine(self),
  );
  const { walker, runner } = npc;
  if (options.speed !== undefined) npc.speed = options.speed;
  npc.faction = options.faction ?? '';
  npc.keys = options.keys ?? [];
  npc.unit = unit;
  npc.unitRole = options.unitRole ?? '';
  for (const status of options.statuses ?? []) npc.statuses.add(status);
  for (const [name, value] of Object.entries(options.values ?? {})) npc.values.set(name, value);
  Object.assign(walker.body, { x: location.x, y: location.y });
  if (meshPoint) standAt(walker, meshPoint);
  walker.restPoint = meshPoint && walker.origin;
  npc.home = { ...walker.origin, simScene: location.simScene };
  runner.turnTime = simulation.time + ((id % STAGGER) / STAGGER) * TURN_SECONDS;
  walker.reviewTime = runner.turnTime;
  if (options.behaviour) runner.start(options.behaviour);
  return npc;
}

/** The options of a spawn object. Null if its agent type is missing, which the level checks report. */
function optionsOfSpawn(placed: PlacedObject, simScene: SimScene): SpawnOptions | null {
  const { name, properties } = placed.object;
  const { project, scene } = simScene.navScene;
  const role = roleSpeller(project)(placed.object, scene.id);
  if (role.kind !== 'spawn' || !agentTypeOf(project, role.agent)) return null;
  const { kind: _, ...details } = role;
  const given = [
    ...Object.entries(gameValues(project, placed.object, scene.name)),
    ...properties.map((property) => [property.name, property.value] as const),
  ];
  const values = given.flatMap(([key, value]) => (typeof value === 'object' ? [] : [[key, value] as const]));
  return {
    ...details,
    name,
    at: { ...objectCentre(placed), scene: simScene.name },
    values: Object.fromEntries(values),
  };
}

/** Keeps one NPC for each spawn object while the document changes. An NPC that the game removed is not respawned. */
export class SpawnTracker {
  private known = new Map<string, { description: string; npc: LiveNpc }>();

  constructor(
    private readonly spawn: (options: SpawnOptions) => LiveNpc,
    private readonly remove: (npc: LiveNpc) => void,
  ) {}

  /** An NPC whose spawn object has changed is spawned again. */
  follow(simScenes: readonly SimScene[]): void {
    const before = this.known;
    this.known = new Map();
    for (const simScene of simScenes) {
      for (const placed of simScene.objects.spawns) {
        const options = optionsOfSpawn(placed, simScene);
        if (!options) continue;
        const key = `${simScene.navScene.scene.id} ${placed.object.id}`;
        const description = JSON.stringify({ ...options, at: pointOf(options.at) });
        const kept = before.get(key)?.description === description ? before.get(key) : undefined;
        if (kept) before.delete(key);
        const npc = kept?.npc ?? this.spawn(options);
        npc.spawn = { scene: simScene.navScene.scene.id, object: placed.object.id };
        npc.objectType = typeOf(simScene.navScene.project, placed.object)?.name ?? '';
        this.known.set(key, { description, npc });
      }
    }
    for (const { npc } of before.values()) this.remove(npc);
  }
}
