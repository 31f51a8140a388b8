// Words that need no definition, such as a key or an event. Forms suggest those that the project uses.
import { placedObjects } from '../../../core/scene/layers.ts';
import { type Call, type Decision, npcRulesOf, type Parameter } from '../../../core/scene/npcs/behaviours.ts';
import { ACTIONS, CONDITIONS } from '../../../core/scene/npcs/vocabulary.ts';
import type { Role } from '../../../core/scene/objects.ts';
import type { Project } from '../../../core/scene/project.ts';
import type { Suggest } from '../../kernel/controls/Suggestions.tsx';
import { everyWithRole, namesOf, sorted } from './known-names.ts';

/** The events that the simulation itself sends. */
const BUILT_IN_EVENTS = ['trap', 'boarded', 'carried', 'dropped'];

const questionsIn = (decision: Decision): Call[] =>
  decision.kind === 'question'
    ? [...decision.conditions, ...questionsIn(decision.yes), ...questionsIn(decision.no)]
    : [];

/** Every value that the rules pass to a built-in call's parameter of this name. */
function argumentsCalled(project: Project, parameter: string): string[] {
  const { behaviours, decisionTrees } = npcRulesOf(project);
  const builtIn: string[] = namesOf([...ACTIONS, ...CONDITIONS]);
  const calls = [
    ...behaviours.flatMap(({ states }) => states.flatMap(({ enter, update, exit }) => [...enter, ...update, ...exit])),
    ...behaviours.flatMap(({ transitions }) =>
      transitions.flatMap(({ conditions, actions }) => [...conditions, ...actions]),
    ),
    ...decisionTrees.flatMap(({ root }) => questionsIn(root)),
  ];
  return calls.flatMap((call) => (builtIn.includes(call.name) ? (call.arguments[parameter] ?? []) : [])).map(String);
}

const rolesOf = <Kind extends Role['kind']>(project: Project, kind: Kind) =>
  everyWithRole(project, kind).map(({ role }) => role);

export function valueNames(project: Project): string[] {
  const { behaviours, units } = npcRulesOf(project);
  return sorted([
    ...behaviours.flatMap(({ values }) => namesOf(values)),
    ...units.flatMap(({ values }) => values.map(({ name }) => `unit.${name}`)),
    ...everyWithRole(project, 'spawn').flatMap(({ properties }) => namesOf(properties)),
    ...rolesOf(project, 'trap').map(({ value }) => value),
    ...argumentsCalled(project, 'name'),
  ]);
}

export const eventNames = (project: Project) =>
  sorted([
    ...BUILT_IN_EVENTS,
    ...npcRulesOf(project).units.flatMap(({ orders }) => namesOf(orders)),
    ...argumentsCalled(project, 'event'),
  ]);

export const statusNames = (project: Project) =>
  sorted([
    ...rolesOf(project, 'spawn').flatMap(({ statuses }) => statuses),
    ...rolesOf(project, 'trap').map(({ status }) => status),
    ...argumentsCalled(project, 'status'),
  ]);

export const everyRoleName = (project: Project) =>
  sorted([...rolesOf(project, 'spawn').map(({ unitRole }) => unitRole), ...argumentsCalled(project, 'role')]);

export const spawnNames = (project: Project) => sorted(namesOf(everyWithRole(project, 'spawn')));

export const tagNames = (project: Project) =>
  sorted([...rolesOf(project, 'item').flatMap(({ tags }) => tags), ...argumentsCalled(project, 'tags')]);

function keysOf(role: Role): string[] {
  if (role.kind === 'door') return [role.key];
  if (role.kind === 'link' || role.kind === 'border') return [role.requires];
  if (role.kind === 'waypoint') return role.edges.map(({ requires }) => requires);
  return role.kind === 'spawn' ? (role.keys ?? []) : [];
}

/** Includes abilities, which work like keys that are always held. */
export const keyNames = ({ scenes, agentTypes }: Project) =>
  sorted([
    ...agentTypes.flatMap(({ abilities }) => abilities),
    ...scenes.flatMap(({ layers }) => placedObjects(layers).flatMap(({ object }) => keysOf(object.role))),
  ]);

const BY_PARAMETER_NAME = new Map<string, Suggest>([
  ['name', valueNames],
  ['event', eventNames],
  ['status', statusNames],
  ['role', everyRoleName],
]);

/** Only built-in parameters get suggestions. A game's parameter of the same name may mean something else. */
export function suggestionsFor(parameter: Parameter): Suggest | undefined {
  const isBuiltIn = [...ACTIONS, ...CONDITIONS].some(({ parameters }) => parameters.some((each) => each === parameter));
  return isBuiltIn ? BY_PARAMETER_NAME.get(parameter.name) : undefined;
}
