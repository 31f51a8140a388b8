import { InputError } from '../../../core/errors.ts';
import { boxAround, boxCorners, distanceToBox, growBox } from '../../../core/geometry/box.ts';
import type { Point } from '../../../core/geometry/point.ts';
import { applyDelta } from '../../../core/protocol/delta.ts';
import { LiveProject } from '../../../core/runtime/live-project.ts';
import type { LiveScene } from '../../../core/runtime/live-scene.ts';
import type { Project } from '../../../core/scene/project.ts';
import type { Npc, Simulation } from '../../../core/simulation/types.ts';
import { DoorClips } from './door-clips.ts';
import { logEntryOf } from './log-entry.ts';
import { PlayerControl } from './player-control.ts';
import {
  type Crate,
  type Interaction,
  isOnCrate,
  type LogEntry,
  type NpcSnapshot,
  nameOf,
  type Outcome,
  type Snapshot,
  type Tick,
} from './snapshot.ts';

function snapshotOf(npc: Npc, sceneInView: string, isSteered: boolean): NpcSnapshot {
  const { id, name, agent, objectType, radius, scene, position, heading, goal } = npc;
  const { behaviour, state, activity, unitRole, faction, animation, animationStart, velocity } = npc;
  return {
    ...{ id, name, agent, objectType, radius, scene, position, heading, goal },
    progress: isSteered ? 'walking' : npc.progress,
    ...{ behaviour, state, activity, unitRole, faction, animation, animationStart, velocity },
    route: scene === sceneInView ? npc.route : [],
    unit: npc.unit?.name ?? '',
    carrier: npc.carrier?.id ?? null,
  };
}

/** One run of the project. It has its own copy of every scene, so its doors and crates affect nothing else. */
export class Game {
  private readonly live: LiveProject;
  private readonly simulation: Simulation;
  private readonly entries: LogEntry[] = [];
  private crates: (Crate & { scene: LiveScene; obstacle: number })[] = [];
  private readonly player: PlayerControl;
  private readonly doorClips = new DoorClips();
  private lastEntryId = 0;

  constructor(project: Project) {
    this.live = new LiveProject(project);
    this.simulation = this.live.scene().createSimulation();
    this.player = new PlayerControl(this.live, this.simulation);
    this.simulation.listen((event) => {
      const entry = logEntryOf(event, this.simulation);
      if (entry) this.entries.push({ ...entry, id: ++this.lastEntryId });
    });
  }

  advance({ delta, sceneId, interactions, steering, playsFor, chosenId, seconds }: Tick): Snapshot {
    const { live, simulation, player } = this;
    if (delta) {
      live.update(applyDelta(live.project, delta));
      // Applies the edit first, because the interactions may name a unit or an agent type that it added.
      simulation.step(0);
    }
    const scene = live.scene(live.project.scenes.find(({ id }) => id === sceneId)?.name);
    const outcome = interactions.map((interaction) => this.attempt(interaction, scene)).at(-1) ?? null;
    player.steer(steering);
    const doubt = this.takeSide(playsFor, scene);
    simulation.step(seconds);

    const chosen = simulation.npcs.find(({ id }) => id === chosenId);
    const shared = [...(chosen?.unit?.values.entries() ?? [])];
    return {
      sceneId,
      time: simulation.time,
      hour: simulation.hour,
      npcs: simulation.npcs.map((npc) => snapshotOf(npc, scene.name, player.isSteered && npc === player.npc)),
      playerId: player.npc?.id ?? null,
      playsFor: player.faction,
      openDoors: [...scene.navScene.features.doors.values()].flatMap(({ id, open }) => (open ? id : [])),
      actors: this.doorClips.follow(scene, simulation.time),
      crates: this.crates.filter((crate) => crate.scene === scene).map(({ x, y, half }) => ({ x, y, half })),
      values: [...(chosen?.values.entries() ?? [])].concat(shared.map(([name, value]) => [`unit.${name}`, value])),
      statuses: [...(chosen?.statuses ?? [])],
      entries: this.entries.splice(0),
      outcome: doubt ?? outcome,
    };
  }

  private attempt(interaction: Interaction, scene: LiveScene): Outcome {
    try {
      return { at: interaction.at, refusal: this.perform(interaction, scene) };
    } catch (error) {
      if (error instanceof InputError) return { at: interaction.at, refusal: error.message };
      throw error;
    }
  }

  /** Returns the reason if the interaction is refused. */
  private perform(interaction: Interaction, scene: LiveScene): string | null {
    const { simulation } = this;
    const position = { x: Math.round(interaction.at.x), y: Math.round(interaction.at.y), scene: scene.name };
    if (interaction.kind === 'order') {
      const { unit, order, target } = interaction;
      const aim = target === 'none' ? undefined : target === 'point' ? position : this.npcWithId(target);
      return simulation.unit(unit).order(order, aim).refusal;
    }
    if (interaction.kind === 'send') this.npcWithId(interaction.npc).moveTo(position);
    else if (interaction.kind === 'crate') this.switchCrate(scene, position);
    else if (interaction.kind === 'takeOver') this.player.borrow(this.npcWithId(interaction.npc));
    else if (interaction.kind === 'player') this.player.place(interaction.agent, position);
    else {
      const door = scene.navScene.features.doors.get(interaction.door);
      if (door) scene.navScene.setDoor(door, !door.open);
    }
    return null;
  }

  private npcWithId(wanted: number): Npc {
    const npc = this.simulation.npcs.find(({ id }) => id === wanted);
    if (!npc) throw new InputError('That NPC is no longer in the game.');
    return npc;
  }

  private switchCrate(scene: LiveScene, at: Point): void {
    const there = this.crates.findLast((crate) => crate.scene === scene && isOnCrate(crate, at));
    if (there) {
      scene.removeObstacle(there.obstacle);
      this.crates = this.crates.filter((crate) => crate !== there);
      return;
    }
    if (distanceToBox(at, scene.bounds) > 0) throw new InputError('A crate must lie inside the scene.');
    const half = scene.tileWidth / 2;
    const obstacle = scene.addObstacle({ points: boxCorners(growBox(boxAround([at]), half)) });
    this.crates.push({ x: at.x, y: at.y, half, scene, obstacle });
  }

  /** Gives the player its faction, and logs each change. Returns a warning to show beside the player, if one is due. */
  private takeSide(chosen: string | null, scene: LiveScene): Outcome | null {
    const change = this.player.takeSide(chosen);
    if (!change) return null;
    const { npc, faction, doubt } = change;
    const entry = { id: ++this.lastEntryId, time: this.simulation.time, who: nameOf(npc), npc: npc.id };
    const text = `Plays for ${faction || 'no faction'}.`;
    this.entries.push({ ...entry, kind: 'event', text, error: doubt ?? undefined });
    return doubt && npc.scene === scene.name ? { at: npc.position, refusal: doubt } : null;
  }
}

export type GameService = ReturnType<typeof createGameService>;

/** The worker's side. The first tick's delta holds the whole project. */
export function createGameService() {
  let game: Game | null = null;
  return {
    advance(tick: Tick): Snapshot {
      if (game) return game.advance(tick);
      const project = tick.delta && applyDelta<Project | null>(null, tick.delta);
      if (!project) throw new Error('The game was started without a project.');
      game = new Game(project);
      return game.advance({ ...tick, delta: null });
    },
  };
}
