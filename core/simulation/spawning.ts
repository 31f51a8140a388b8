import { checkAmount, entriesIn, namesIn } from '../arguments.ts';
import { findNamed, InputError } from '../errors.ts';
import type { PlacedObject } from '../scene/layers.ts';
import { objectCentre } from '../scene/placement.ts';
import type { Cast } from './actor.ts';
import { Actor, siteOf, targetOf } from './actor.ts';
import type { LiveUnit } from './live-unit.ts';
import { StateMachine, TURN_SECONDS } from './minds/mind.ts';
import { pointOf } from './stage/site.ts';
import type { Stage } from './stage/stage.ts';
import type { SpawnOptions } from './types.ts';
import { ValueStore } from './values.ts';
import { standAt, standingMeshPoint } from './walking/footing.ts';

/** Turns are spread over this many moments, so that no step has them all. */
const STAGGER = 6;

function groundFor(cast: Cast, { agent: name, at, keys = [] }: SpawnOptions) {
  const site = siteOf(targetOf(cast, at, cast.stages.home, 'place to spawn at'));
  const { agentTypes } = site.stage.navScene.project;
  const agent = findNamed(agentTypes, name || agentTypes[0]?.name, 'agent type');
  const access = namesIn(keys, 'keys').length ? { keys } : undefined;
  const meshPoint = standingMeshPoint(site.stage.scene.navigator(agent.name).space(access), pointOf(site));
  return { site, agent, meshPoint };
}

/** Throws for what a game cannot have meant, before anything has changed. */
export function checkSpawn(cast: Cast, options: SpawnOptions): void {
  if (!options?.at) throw new InputError('An NPC needs a place: spawn({ at: { x, y } }).');
  const { site, agent, meshPoint } = groundFor(cast, options);
  if (!meshPoint) throw new InputError(`There is no ground for ${agent.name} near ${site.x}, ${site.y}.`);
  if (options.speed !== undefined) checkAmount(options.speed, "An NPC's speed");
  if (options.behaviour) findNamed(cast.rules.behaviours, options.behaviour, 'behaviour');
  if (options.unit) cast.unit(options.unit);
  namesIn(options.statuses ?? [], 'statuses');
  for (const [name, value] of entriesIn(options.values ?? {}, 'values')) new ValueStore().set(name, value);
}

/** One with no ground near it stays where it was put, and is reported as stuck. */
export function newActor(cast: Cast, id: number, options: SpawnOptions, unit: LiveUnit | null): Actor {
  const { site, agent, meshPoint } = groundFor(cast, options);
  const actor = new Actor(cast, id, options.name ?? '', agent, site.stage, (self) => new StateMachine(self));
  const { walker, runner } = actor;
  if (options.speed !== undefined) actor.speed = options.speed;
  actor.faction = options.faction ?? '';
  actor.keys = options.keys ?? [];
  actor.unit = unit;
  actor.unitRole = options.unitRole ?? '';
  for (const status of options.statuses ?? []) actor.statuses.add(status);
  for (const [name, value] of Object.entries(options.values ?? {})) actor.values.set(name, value);
  Object.assign(walker.body, { x: site.x, y: site.y });
  if (meshPoint) standAt(walker, meshPoint);
  walker.post = meshPoint && walker.origin;
  actor.home = { ...walker.origin, stage: site.stage };
  runner.turnTime = cast.time + ((id % STAGGER) / STAGGER) * TURN_SECONDS;
  walker.reviewTime = runner.turnTime;
  if (options.behaviour) runner.start(options.behaviour);
  return actor;
}

/** What a spawn object asks for, or null if its agent type is missing, which the level checks report. */
function optionsOfSpawn(placed: PlacedObject, stage: Stage): SpawnOptions | null {
  const { name, role, properties } = placed.object;
  if (role.kind !== 'spawn') return null;
  const { kind: _, ...details } = role;
  const { agentTypes } = stage.navScene.project;
  if (!agentTypes.some((agent) => !role.agent || agent.name === role.agent)) return null;
  const values = properties.flatMap(({ name: key, value }) => (Array.isArray(value) ? [] : [[key, value] as const]));
  return { ...details, name, at: { ...objectCentre(placed), scene: stage.name }, values: Object.fromEntries(values) };
}

/** Keeps one NPC for each spawn object while the document changes. One that the game has removed stays away. */
export class Population {
  private known = new Map<string, { description: string; actor: Actor }>();

  constructor(
    private readonly spawn: (options: SpawnOptions) => Actor,
    private readonly remove: (actor: Actor) => void,
  ) {}

  /** An NPC whose spawn has changed starts over. */
  follow(stages: readonly Stage[]): void {
    const before = this.known;
    this.known = new Map();
    for (const stage of stages) {
      for (const placed of stage.objects.spawns) {
        const options = optionsOfSpawn(placed, stage);
        if (!options) continue;
        const key = `${stage.navScene.scene.id} ${placed.object.id}`;
        const description = JSON.stringify({ ...options, at: pointOf(options.at) });
        const kept = before.get(key)?.description === description ? before.get(key) : undefined;
        if (kept) before.delete(key);
        this.known.set(key, kept ?? { description, actor: this.spawn(options) });
      }
    }
    for (const { actor } of before.values()) this.remove(actor);
  }
}
