import { InputError } from '../../../core/errors.ts';
import { boxAround, boxCorners, distanceToBox, growBox } from '../../../core/geometry/box.ts';
import type { Point } from '../../../core/geometry/point.ts';
import { applyDelta } from '../../../core/protocol/delta.ts';
import { LiveProject } from '../../../core/runtime/live-project.ts';
import type { LiveScene } from '../../../core/runtime/live-scene.ts';
import { PLAYER } from '../../../core/scene/npcs/hostility.ts';
import type { Project } from '../../../core/scene/project.ts';
import { rulesWithNames } from '../../../core/scene/references/names.ts';
import type { Npc, Simulation } from '../../../core/simulation/types.ts';
import { logEntryOf } from './log-entry.ts';
import { likeliestFaction, whyIgnored } from './player-faction.ts';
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
  const { id, name, agent, radius, scene, position, heading, goal } = npc;
  const { behaviour, state, activity, unitRole, faction } = npc;
  return {
    ...{ id, name, agent, radius, scene, position, heading, goal },
    progress: isSteered ? 'walking' : npc.progress,
    ...{ behaviour, state, activity, unitRole, faction },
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
  /** `before` is restored when the user releases an existing NPC. An NPC that the user added has none, and is removed. */
  private player: { npc: Npc; before: { behaviour: string; faction: string; isMarked: boolean } | null } | null = null;
  /** The player's faction, what it was worked out from, and why NPCs ignore it. */
  private side: { project: Project; npc?: Npc; chosen: string | null; faction: string; doubt: string | null } | null =
    null;
  private wasSteered = false;
  private lastEntryId = 0;

  constructor(project: Project) {
    this.live = new LiveProject(project);
    this.simulation = this.live.scene().createSimulation();
    this.simulation.listen((event) => {
      const entry = logEntryOf(event, this.simulation);
      if (entry) this.entries.push({ ...entry, id: ++this.lastEntryId });
    });
  }

  advance({ delta, sceneId, interactions, steering, playsFor, chosenId, seconds }: Tick): Snapshot {
    const { live, simulation } = this;
    if (delta) {
      live.update(applyDelta(live.project, delta));
      // Applies the edit first, because the interactions may name a unit or an agent type that it added.
      simulation.step(0);
    }
    const scene = live.scene(live.project.scenes.find(({ id }) => id === sceneId)?.name);
    const outcome = interactions.map((interaction) => this.attempt(interaction, scene)).at(-1) ?? null;
    this.steer(steering);
    const doubt = this.takeSide(playsFor, scene);
    simulation.step(seconds);

    const chosen = simulation.npcs.find(({ id }) => id === chosenId);
    const shared = [...(chosen?.unit?.values.entries() ?? [])];
    return {
      sceneId,
      time: simulation.time,
      hour: simulation.hour,
      npcs: simulation.npcs.map((npc) => snapshotOf(npc, scene.name, this.wasSteered && npc === this.player?.npc)),
      playerId: this.player?.npc.id ?? null,
      playsFor: this.side?.faction ?? '',
      openDoors: [...scene.navScene.features.doors.values()].flatMap(({ id, open }) => (open ? id : [])),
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
    else if (interaction.kind === 'takeOver') {
      if (interaction.npc !== this.player?.npc.id) this.control(this.npcWithId(interaction.npc), true);
    } else if (interaction.kind === 'player') {
      this.control(simulation.spawn({ agent: interaction.agent, at: position, name: PLAYER }), false);
    } else {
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

  private control(npc: Npc, isBorrowed: boolean): void {
    const { player, simulation } = this;
    if (player?.before) {
      const { behaviour, faction, isMarked } = player.before;
      const isKnown = this.live.project.npcs?.behaviours.some(({ name }) => name === behaviour);
      player.npc.stop();
      player.npc.setBehaviour(isKnown ? behaviour : '');
      player.npc.faction = faction;
      if (!isMarked) player.npc.statuses.delete(PLAYER);
    } else if (player) simulation.remove(player.npc);
    const { behaviour, faction, statuses } = npc;
    this.player = { npc, before: isBorrowed ? { behaviour, faction, isMarked: statuses.has(PLAYER) } : null };
    statuses.add(PLAYER);
    npc.setBehaviour('');
  }

  /** Gives the player its faction, and logs each change. Returns a warning to show beside the player, if one is due. */
  private takeSide(chosen: string | null, scene: LiveScene): Outcome | null {
    const { side: old, player, simulation } = this;
    const [{ project }, npc] = [this.live, player?.npc];
    if (old?.project === project && old.npc === npc && old.chosen === chosen) return null;
    const rules = rulesWithNames(project);
    const faction = chosen ?? (player?.before?.faction || likeliestFaction(rules, simulation.npcs));
    const doubt = whyIgnored(rules, simulation.npcs, faction);
    this.side = { project, npc, chosen, faction, doubt };
    if (!npc || (old?.npc === npc && old.faction === faction && old.doubt === doubt)) return null;
    npc.faction = faction;
    const entry = { id: ++this.lastEntryId, time: simulation.time, who: nameOf(npc), npc: npc.id };
    this.entries.push({
      ...entry,
      kind: 'event',
      text: `Plays for ${faction || 'no faction'}.`,
      error: doubt ?? undefined,
    });
    return doubt && npc.scene === scene.name ? { at: npc.position, refusal: doubt } : null;
  }

  private steer(direction: Point): void {
    const { npcs } = this.simulation;
    if (this.player && !npcs.includes(this.player.npc)) this.player = null;
    const waiting = !this.player && npcs.find(({ name, behaviour }) => name.toLowerCase() === PLAYER && !behaviour);
    if (waiting) this.control(waiting, true);
    const isSteered = direction.x !== 0 || direction.y !== 0;
    // While it is not steered, the player can be sent somewhere with a click, like any NPC.
    if (isSteered) this.player?.npc.steer(direction);
    else if (this.wasSteered) this.player?.npc.stop();
    this.wasSteered = isSteered;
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
