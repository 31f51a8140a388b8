// Roles, orders and values belong to one unit or behaviour, and another may have one of the same name.
// Each function here changes the uses that mean the owner's, and leaves those of its namesakes.
import { InputError } from '../../errors.ts';
import { type Behaviour, npcRulesOf, type UnitDefinition } from '../npcs/behaviours.ts';
import { objectsWithRole } from '../objects-with-role.ts';
import type { Project } from '../project.ts';
import { changeEveryRole } from './everywhere.ts';
import { changeRules, type FollowName, followInTargets, followInText } from './npc-names.ts';

/** A unit or a behaviour, with the behaviours that act for it. */
interface Owner {
  name: string;
  behaviours: Behaviour[];
}

const inEvents = followInText(['event', 'send'], 'event');
const inValues = followInText(['setValue', 'drain', 'value'], 'name');
const inRoles: FollowName = (project, oldName, name) =>
  followInText(['hasRole'], 'role')(followInTargets('role')(project, oldName, name), oldName, name);

const has = (list: readonly { name: string }[], wanted: string) => list.some(({ name }) => name === wanted);

const followsTree = ({ states }: Behaviour, tree: string) =>
  states.some(({ enter, update }) => [...enter, ...update].some((call) => call.arguments.tree === tree));

function membersOf({ scenes }: Project, unit: string) {
  const spawns = scenes.flatMap((scene) => objectsWithRole(scene, 'spawn').map(({ object }) => object.role));
  return spawns.filter((spawn) => spawn.unit === unit);
}

function unitAsOwner(project: Project, name: string): Owner {
  const used = new Set(membersOf(project, name).map(({ behaviour }) => behaviour));
  return { name, behaviours: npcRulesOf(project).behaviours.filter((each) => used.has(each.name)) };
}

/** Takes from `renamed` the behaviours and trees that act for the owner. One that acts for a rival too cannot suit both. */
function keepToOwner(project: Project, renamed: Project, oldName: string, owner: Owner, rivals: Owner[]): Project {
  const after = npcRulesOf(renamed);
  function choose<Part extends { name: string }>(noun: string, old: Part, next: Part, actsFor: (of: Owner) => boolean) {
    if (!actsFor(owner) || JSON.stringify(old) === JSON.stringify(next)) return old;
    const rival = rivals.find(actsFor);
    if (!rival) return next;
    throw new InputError(
      `The ${noun} "${old.name}" uses "${oldName}" for both "${owner.name}" and "${rival.name}". ` +
        `Give one of them a ${noun} of its own first.`,
    );
  }
  return changeRules(project, ({ behaviours, decisionTrees }) => ({
    behaviours: behaviours.map((old, at) =>
      choose('behaviour', old, after.behaviours[at], (of) => has(of.behaviours, old.name)),
    ),
    decisionTrees: decisionTrees.map((old, at) =>
      choose('decision tree', old, after.decisionTrees[at], (of) =>
        of.behaviours.some((each) => followsTree(each, old.name)),
      ),
    ),
  }));
}

/** With no rival, every use is the unit's, even in a behaviour that no member has yet. */
function followInUnit(unit: string, follow: FollowName, isRival: (other: UnitDefinition) => boolean): FollowName {
  return (project, oldName, name) => {
    const renamed = follow(project, oldName, name);
    const rivals = npcRulesOf(project).units.filter((other) => other.name !== unit && isRival(other));
    if (!rivals.length) return renamed;
    const [owner, ...others] = [unit, ...rivals.map((each) => each.name)].map((each) => unitAsOwner(project, each));
    return keepToOwner(project, renamed, oldName, owner, others);
  };
}

export function followOrder(unit: string): FollowName {
  return (project, oldName, name) =>
    followInUnit(unit, inEvents, ({ orders }) => has(orders, oldName))(project, oldName, name);
}

export function followSharedValue(unit: string): FollowName {
  return (project, oldName, name) =>
    followInUnit(unit, inValues, ({ values }) => has(values, oldName))(project, `unit.${oldName}`, `unit.${name}`);
}

/** An empty name takes the role off the unit's members and orders. */
export function followRole(unit: string): FollowName {
  return (project, oldName, name) => {
    const isRival = (other: UnitDefinition) => membersOf(project, other.name).some((each) => each.unitRole === oldName);
    const inCalls = name ? followInUnit(unit, inRoles, isRival)(project, oldName, name) : project;
    const inSpawns = changeEveryRole(inCalls, (role) =>
      role.kind === 'spawn' && role.unit === unit && role.unitRole === oldName
        ? { ...role, unitRole: name || undefined }
        : role,
    );
    const inOrders = (own: UnitDefinition) => ({
      ...own,
      orders: own.orders.map((order) => (order.reachableBy === oldName ? { ...order, reachableBy: name } : order)),
    });
    return changeRules(inSpawns, ({ units }) => ({
      units: units.map((each) => (each.name === unit ? inOrders(each) : each)),
    }));
  };
}

/** A trap catches anyone, so it follows only when no other behaviour has a value of the old name. */
export function followValue(behaviour: string): FollowName {
  return (project, oldName, name) => {
    const owners = npcRulesOf(project).behaviours.map((each) => ({ name: each.name, behaviours: [each] }));
    const owner = owners.find((each) => each.name === behaviour);
    if (!owner) return project;
    const rivals = owners.filter((each) => each !== owner && has(each.behaviours[0].values, oldName));
    const inCalls = keepToOwner(project, inValues(project, oldName, name), oldName, owner, rivals);
    if (rivals.length) return inCalls;
    return changeEveryRole(inCalls, (role) =>
      role.kind === 'trap' && role.value === oldName ? { ...role, value: name } : role,
    );
  };
}
