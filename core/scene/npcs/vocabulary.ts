// Every built-in action and condition. The editor's forms, the level checks and the simulation all read this table.
import type { Reference, WordKind } from '../references/reference.ts';
import type { Argument, Parameter, Signature, Value } from './behaviours.ts';
import type { TargetArgument } from './targets.ts';

const parameterOf =
  <Type extends Argument>(kind: Parameter['kind']) =>
  <Name extends string>(name: Name, label: string, usual: Type) => ({ name, label, kind, default: usual });

const number = parameterOf<number>('number');
const flag = parameterOf<boolean>('boolean');
const value = parameterOf<Value>('value');
const target = parameterOf<TargetArgument>('target');
const area = parameterOf<Reference>('area');

function word<Name extends string>(name: Name, label: string, of: WordKind) {
  return { ...parameterOf<string>('text')(name, label, ''), of };
}

function choice<Name extends string, const Choice extends string>(name: Name, label: string, choices: Choice[]) {
  return { ...parameterOf<Choice>('choice')(name, label, choices[0]), choices };
}

function signature<Name extends string, Each extends Parameter = never>(
  name: Name,
  label: string,
  description: string,
  parameters: Each[] = [],
) {
  return { name, label, description, parameters };
}

const valueName = word('name', 'Value', 'value');
const onto = area('area', 'Only onto', '');
const reach = number('reach', 'Reach', 24);

/** These take time, so they belong among a state's enter or update actions. */
export const LASTING_ACTIONS = [
  signature('wait', 'Wait', 'Waits, for up to the extra time longer.', [
    number('seconds', 'Seconds', 1),
    number('extra', 'Random extra', 0),
  ]),
  signature('goTo', 'Go to', 'Walks to where the target is now, through teleports if need be.', [
    target('target', 'Target', 'target'),
    number('within', 'Stop within', 0),
    flag('partial', 'Or as near as possible', false),
  ]),
  signature('travel', 'Travel', 'Takes the roads of the waypoint network to a target.', [
    target('target', 'Target', 'target'),
  ]),
  signature('patrol', 'Patrol', 'Walks from waypoint to waypoint, starting with the nearest.', [
    parameterOf<TargetArgument[]>('waypoints')('waypoints', 'Waypoints', []),
    choice('order', 'Order', ['loop', 'back and forth', 'once']),
    number('pause', 'Pause at each', 0),
  ]),
  signature('wander', 'Wander', 'Strolls between random points.', [
    target('around', 'Around', 'home'),
    number('radius', 'Radius', 64),
    number('pause', 'Pause at each', 1),
  ]),
  signature('chase', 'Chase', 'Runs after a target, and finishes on catching it.', [
    target('target', 'Target', 'hostile'),
    number('reach', 'Reach', 4),
  ]),
  signature('flee', 'Flee', 'Runs from a target, and finishes at a safe distance.', [
    target('target', 'From', 'hostile'),
    number('distance', 'Safe distance', 128),
  ]),
  signature('follow', 'Follow', 'Keeps near a target.', [
    target('target', 'Target', 'target'),
    number('distance', 'Distance', 16),
  ]),
  signature('goToItem', 'Go to nearest item', 'Walks to the cheapest item with all the tags, and remembers it.', [
    parameterOf<string[]>('tags')('tags', 'Tags', []),
  ]),
  signature('goToArea', 'Go to nearest area', 'Walks to the cheapest ground of an area type.', [
    area('area', 'Area type', ''),
  ]),
  signature('sweep', 'Sweep', 'Searches the square round a target in a pattern.', [
    target('around', 'Around', 'order'),
    number('radius', 'Radius', 96),
    number('spacing', 'Lane spacing', 32),
    choice('pattern', 'Pattern', ['lanes', 'spiral']),
    area('area', 'Only over', ''),
  ]),
  signature('board', 'Board', 'Walks to a vehicle that has a free seat, and gets in.', [
    target('vehicle', 'Vehicle', 'target'),
    reach,
  ]),
  signature('leave', 'Leave', 'Gets out of its vehicle, once there is ground within reach.', [reach, onto]),
  signature('carry', 'Carry', 'Walks to an NPC and picks it up.', [target('target', 'NPC', 'target'), reach]),
  signature('drop', 'Drop', 'Puts down those that it picked up, once there is ground within reach.', [reach, onto]),
  signature('routine', 'Follow a routine', 'Does one activity after another, as a decision tree picks them.', [
    parameterOf<Reference>('decisionTree')('tree', 'Decision tree', ''),
  ]),
  signature('drain', 'Drain a value', 'Lowers a value steadily, or raises it at a rate below zero.', [
    valueName,
    number('rate', 'Each second', 1),
  ]),
];

export const INSTANT_ACTIONS = [
  signature('stop', 'Stop', 'Gives up its goal.'),
  signature('setSpeed', 'Set speed', 'Sets its speed, as a multiple of its usual one.', [number('times', 'Times', 1)]),
  signature('setValue', 'Set a value', 'Sets or adds to a value. A name that starts with "unit." is shared.', [
    valueName,
    choice('operation', 'Operation', ['set', 'add']),
    value('value', 'To or by', 0),
  ]),
  signature('setStatus', 'Set a status', 'Gives an NPC a status tag, or takes it away.', [
    word('status', 'Status', 'status'),
    flag('on', 'On', true),
    target('target', 'Of', 'self'),
  ]),
  signature('remember', 'Remember a target', 'Keeps a target for later actions.', [
    target('target', 'Target', 'hostile'),
  ]),
  signature('send', 'Send an event', 'Sends an event, which the game hears too.', [
    word('event', 'Event', 'event'),
    choice('to', 'To', ['unit', 'target', 'faction', 'everyone', 'game']),
    number('within', 'Within (0 for anywhere)', 0),
  ]),
];

export const ACTIONS = [...LASTING_ACTIONS, ...INSTANT_ACTIONS];

export const CONDITIONS = [
  signature('done', 'Done', "The state's enter actions have all finished."),
  signature('arrived', 'Arrived', 'It has come to its goal.'),
  signature('noRoute', 'No route', 'Its goal cannot be reached, or an action found nothing to go to.'),
  signature('stuck', 'Stuck', 'It has a route but has long made no headway.'),
  signature('timer', 'Timer', 'It has been in the state this long.', [number('seconds', 'Seconds', 1)]),
  signature('timeOfDay', 'Time of day', 'The hour is from the first up to the second, over midnight if need be.', [
    number('from', 'From hour', 8),
    number('to', 'To hour', 17),
  ]),
  signature('near', 'Distance', 'A target is within a distance, edge to edge.', [
    target('target', 'Target', 'hostile'),
    number('within', 'Within', 64),
  ]),
  signature('sees', 'Line of sight', 'No solid or shut door hides a target, which it then remembers.', [
    target('target', 'Target', 'hostile'),
    number('within', 'Within', 160),
    number('angle', 'Field of view', 360),
  ]),
  signature('exists', 'Exists', 'There is such a target.', [target('target', 'Target', 'target')]),
  signature('onArea', 'Area underfoot', 'It is over an area type.', [area('area', 'Area type', '')]),
  signature('value', 'Compare a value', 'Compares a value. One that was never set is 0, empty or false.', [
    valueName,
    choice('is', 'Is', ['<=', '<', '=', '!=', '>', '>=']),
    value('value', 'Than', 0),
    target('of', 'Of', 'self'),
  ]),
  signature('hasStatus', 'Has a status', 'An NPC has a status tag.', [
    word('status', 'Status', 'status'),
    target('target', 'Of', 'self'),
  ]),
  signature('hasRole', 'Has a role', 'It has this role in its unit.', [word('role', 'Role', 'role')]),
  signature('carries', 'Carries', 'It has at least this many passengers or loads.', [number('count', 'At least', 1)]),
  signature('chance', 'Chance', 'Rolled once a second in a state, and each time in a decision tree.', [
    number('chance', 'From 0 to 1', 0.5),
  ]),
  signature('event', 'Event', 'An event or an order of this name has come.', [word('event', 'Event', 'event')]),
];

/** The arguments of the built-in of that name, with the defaults filled in. */
export type ArgumentsOf<Table extends readonly Signature[], Name> = {
  [Each in Extract<Table[number], { name: Name }>['parameters'][number] as Each['name']]: Each['default'];
};
