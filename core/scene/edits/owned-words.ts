// Roles, orders and values are words that one unit or behaviour defines, and another may define the same word.
// Each function here changes the uses that mean the owner's word, and leaves those that mean the other's.
import { InputError } from '../../errors.ts';
import { type Behaviour, npcRulesOf, type UnitDefinition } from '../npcs/behaviours.ts';
import { objectsWithRole } from '../objects-with-role.ts';
import type { Project } from '../project.ts';
import { findReferred, type Named, refersTo, type WordKind } from '../references/reference.ts';
import type { Holder } from '../references/visitor.ts';
import { replaceWord } from '../references/words.ts';

export type ReplaceWord = (project: Project, oldWord: string, newWord: string) => Project;

/** A unit or a behaviour, with the behaviours that act for it. */
interface Owner {
  name: string;
  behaviours: Behaviour[];
}

const has = (list: readonly { name: string }[], wanted: string) => list.some(({ name }) => name === wanted);

const followsTree = ({ states }: Behaviour, tree: Named) =>
  states.some(({ enter, update }) =>
    [...enter, ...update].some(({ arguments: given }) => given.tree === tree.id || given.tree === tree.name),
  );

function membersOf({ scenes }: Project, unit: Named) {
  const spawns = scenes.flatMap((scene) => objectsWithRole(scene, 'spawn').map(({ object }) => object.role));
  return spawns.filter((spawn) => refersTo(spawn.unit, unit));
}

function unitAsOwner(project: Project, unit: Named): Owner {
  const members = membersOf(project, unit);
  const isUsed = (behaviour: Behaviour) => members.some((member) => refersTo(member.behaviour, behaviour));
  return { name: unit.name, behaviours: npcRulesOf(project).behaviours.filter(isUsed) };
}

/** Whether a behaviour or a tree acts for the owner. Throws if it acts for a rival too, as it cannot suit both. */
function actsFor(project: Project, holder: Holder, word: string, owner: Owner, rivals: Owner[]): boolean {
  const tree = holder.kind === 'decisionTree' ? findReferred(npcRulesOf(project).decisionTrees, holder.id) : undefined;
  const part = holder.kind === 'behaviour' ? holder.behaviour : tree;
  const isOf = ({ behaviours }: Owner) => behaviours.some((each) => (tree ? followsTree(each, tree) : each === part));
  if (!part || !isOf(owner)) return false;
  const rival = rivals.find(isOf);
  if (!rival) return true;
  const noun = tree ? 'decision tree' : 'behaviour';
  throw new InputError(
    `The ${noun} "${part.name}" uses "${word}" for both "${owner.name}" and "${rival.name}". ` +
      `Give one of them a ${noun} of its own first.`,
  );
}

/** With no rival, every use is the unit's, even in a behaviour that no member has yet. */
function usesOfUnit(project: Project, unit: Named, word: string, isRival: (other: UnitDefinition) => boolean) {
  const rivals = npcRulesOf(project).units.filter((other) => other.id !== unit.id && isRival(other));
  const [owner, ...others] = [unit, ...rivals].map((each) => unitAsOwner(project, each));
  return (holder: Holder) => !others.length || actsFor(project, holder, word, owner, others);
}

function replaceInUnit(unit: Named, kind: WordKind, list: 'orders' | 'values', prefix = ''): ReplaceWord {
  return (project, oldWord, newWord) => {
    const applies = usesOfUnit(project, unit, prefix + oldWord, (other) => has(other[list], oldWord));
    return replaceWord(project, kind, prefix + oldWord, prefix + newWord, applies);
  };
}

export const replaceOrder = (unit: Named) => replaceInUnit(unit, 'event', 'orders');

export const replaceSharedValue = (unit: Named) => replaceInUnit(unit, 'value', 'values', 'unit.');

/** An empty word takes the role off the unit's members and orders. */
export function replaceRole(unit: Named): ReplaceWord {
  return (project, oldWord, newWord) => {
    const isRival = (other: Named) => membersOf(project, other).some(({ unitRole }) => unitRole === oldWord);
    const isOwnRule = usesOfUnit(project, unit, oldWord, isRival);
    return replaceWord(project, 'role', oldWord, newWord, (holder) => {
      if (holder.kind === 'unit') return holder.id === unit.id;
      if (holder.kind !== 'object') return newWord !== '' && isOwnRule(holder);
      return holder.object.role.kind === 'spawn' && refersTo(holder.object.role.unit, unit);
    });
  };
}

/** An object on the map acts on any NPC, so it follows only when no other behaviour has a value of the old name. */
export function replaceValue(behaviourId: number): ReplaceWord {
  return (project, oldWord, newWord) => {
    const owners = npcRulesOf(project).behaviours.map((each) => ({ ...each, behaviours: [each] }));
    const owner = findReferred(owners, behaviourId);
    if (!owner) return project;
    const rivals = owners.filter((each) => each !== owner && has(each.values, oldWord));
    return replaceWord(project, 'value', oldWord, newWord, (holder) =>
      holder.kind === 'object' ? !rivals.length : actsFor(project, holder, oldWord, owner, rivals),
    );
  };
}
