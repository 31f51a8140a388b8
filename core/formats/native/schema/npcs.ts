import * as z from 'zod';
import type * as model from '../../../scene/npcs/behaviours.ts';
import { NO_NPC_RULES, ORDER_TARGETS, PARAMETER_KINDS, sortedArguments } from '../../../scene/npcs/behaviours.ts';
import { type Fields, fields, id, list, reference, text, usually, variants } from './fields.ts';
import { point } from './objects.ts';

const name = z.string();
const named = { id, name };
const references = list(reference);
const value = z.union([z.number(), z.string(), z.boolean()]);
const targetById = z
  .discriminatedUnion('kind', [
    z.strictObject({
      kind: z.enum(['waypoint', 'object', 'npc']),
      objects: z.array(z.strictObject({ scene: id, object: id })),
    }),
    z.strictObject({ kind: z.literal('faction'), faction: id }),
  ])
  .meta({ id: 'TargetById' });
const argument = z.union([...value.options, z.array(z.union([z.string(), targetById])), targetById]);

const given = z.codec(z.record(z.string(), argument), z.custom<model.Call['arguments']>(), {
  decode: (stored) => stored,
  encode: (unsorted) => Object.fromEntries(sortedArguments(unsorted)),
});

const call: Fields<model.Call> = { name, arguments: usually(given, {}) };
const actions = list(fields<model.Call>(call).meta({ id: 'Action' }));
const conditions = list(fields<model.Condition>({ not: z.boolean().optional(), ...call }).meta({ id: 'Condition' }));

const values = list(
  fields<model.ValueDefinition>({
    name,
    initial: value,
    drain: z.number().optional(),
    least: z.number().optional(),
    most: z.number().optional(),
  }).meta({ id: 'ValueDefinition' }),
);

const state = fields<model.State>({
  ...named,
  animation: text,
  enter: actions,
  update: actions,
  exit: actions,
  x: usually(z.number(), 0),
  y: usually(z.number(), 0),
});

const transition = fields<model.Transition>({ from: usually(reference, ''), to: reference, conditions, actions });

const branch = z.lazy(() => decision);
const decision: z.ZodType<model.Decision> = variants<model.Decision>('kind', {
  question: { conditions, yes: branch, no: branch },
  activity: { activity: name, seconds: z.number().min(0) },
}).meta({ id: 'Decision' });

const orderType = fields<model.OrderType>({
  name,
  target: z.enum(ORDER_TARGETS),
  areas: references,
  status: text,
  reachableBy: text,
});

const parameter = fields<model.Parameter>({
  name,
  label: text,
  kind: z.enum(PARAMETER_KINDS),
  default: argument,
  choices: z.array(z.string()).optional(),
});

const signatures = list(
  fields<model.Signature>({ name, label: text, description: text, parameters: list(parameter) }).meta({
    id: 'Signature',
  }),
);

export const npcRules = fields<model.NpcRules>({
  daySeconds: usually(z.number().positive(), NO_NPC_RULES.daySeconds),
  startHour: usually(z.number().min(0).max(24), NO_NPC_RULES.startHour),
  factions: list(fields<model.Faction>({ ...named, hostileTo: references })),
  units: list(fields<model.UnitDefinition>({ ...named, values, orders: list(orderType) })),
  behaviours: list(
    fields<model.Behaviour>({
      ...named,
      values,
      states: list(state),
      transitions: list(transition),
      anyState: point.optional(),
    }),
  ),
  decisionTrees: list(fields<model.DecisionTree>({ ...named, root: decision })),
  gameActions: signatures,
  gameConditions: signatures,
});
