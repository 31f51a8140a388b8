import type { Point } from '../../../core/geometry/point.ts';
import type { LiveProject } from '../../../core/runtime/live-project.ts';
import { npcRulesOf } from '../../../core/scene/npcs/behaviours.ts';
import { PLAYER } from '../../../core/scene/npcs/hostility.ts';
import type { Project } from '../../../core/scene/project.ts';
import { rulesWithNames } from '../../../core/scene/references/names.ts';
import { findReferred } from '../../../core/scene/references/reference.ts';
import type { Npc, Simulation } from '../../../core/simulation/types.ts';
import { likeliestFaction, whyIgnored } from './player-faction.ts';

/** What a borrowed NPC gets back when the user releases it. */
interface OwnSettings {
  behaviour: string;
  faction: string;
  hadPlayerStatus: boolean;
}

/** The player's faction, why NPCs ignore it, and what these were worked out from. */
interface Side {
  faction: string;
  doubt: string | null;
  project: Project;
  npc: Npc | null;
  chosen: string | null;
}

/** The NPC that the user steers in a running game. */
export class PlayerControl {
  npc: Npc | null = null;
  isSteered = false;
  /** Null for an NPC that the user placed, which is removed when it is released. */
  private own: OwnSettings | null = null;
  private side: Side | null = null;
  private readonly live: LiveProject;
  private readonly simulation: Simulation;

  constructor(live: LiveProject, simulation: Simulation) {
    this.live = live;
    this.simulation = simulation;
  }

  get faction(): string {
    return this.side?.faction ?? '';
  }

  place(agent: string, at: Point & { scene: string }): void {
    this.control(this.simulation.spawn({ agent, at, name: PLAYER }), null);
  }

  borrow(npc: Npc): void {
    if (npc === this.npc) return;
    this.control(npc, { behaviour: npc.behaviour, faction: npc.faction, hadPlayerStatus: npc.statuses.has(PLAYER) });
  }

  steer(direction: Point): void {
    const { npcs } = this.simulation;
    if (this.npc && !npcs.includes(this.npc)) [this.npc, this.own] = [null, null];
    const waiting = !this.npc && npcs.find(({ name, behaviour }) => name.toLowerCase() === PLAYER && !behaviour);
    if (waiting) this.borrow(waiting);
    const isSteered = direction.x !== 0 || direction.y !== 0;
    // While it is not steered, the player can be sent somewhere with a click, like any NPC.
    if (isSteered) this.npc?.steer(direction);
    else if (this.isSteered) this.npc?.stop();
    this.isSteered = isSteered;
  }

  /** Gives the player the chosen faction, or else its own or the likeliest. Returns null if that is no news. */
  takeSide(chosen: string | null): { npc: Npc; faction: string; doubt: string | null } | null {
    const { side: old, npc, simulation } = this;
    const { project } = this.live;
    if (old?.project === project && old.npc === npc && old.chosen === chosen) return null;
    const rules = rulesWithNames(project);
    const faction = chosen ?? (this.own?.faction || likeliestFaction(rules, simulation.npcs));
    const doubt = whyIgnored(rules, simulation.npcs, faction);
    this.side = { faction, doubt, project, npc, chosen };
    if (!npc || (old?.npc === npc && old.faction === faction && old.doubt === doubt)) return null;
    npc.faction = faction;
    return { npc, faction, doubt };
  }

  private control(npc: Npc, own: OwnSettings | null): void {
    this.release();
    [this.npc, this.own] = [npc, own];
    npc.statuses.add(PLAYER);
    npc.setBehaviour('');
  }

  private release(): void {
    const { npc, own } = this;
    if (npc && own) {
      npc.stop();
      npc.setBehaviour(findReferred(npcRulesOf(this.live.project).behaviours, own.behaviour)?.name ?? '');
      npc.faction = own.faction;
      if (!own.hadPlayerStatus) npc.statuses.delete(PLAYER);
    } else if (npc) this.simulation.remove(npc);
  }
}
