// Rules that a game seems to need. They are guesses from names and values, and apply only once a designer takes them.

import { InputError } from '../../../errors.ts';
import { hasSameConditions, type ImportRule } from '../../../scene/import-rules.ts';
import { isDefault } from '../../../scene/kinds/field.ts';
import { KINDS, valuesOf } from '../../../scene/kinds/kinds.ts';
import { hasDestination } from '../../../scene/teleports.ts';
import { roleOfClass } from '../../tiled/role-names.ts';
import { Rule } from '../rules/rule.ts';
import type { Content } from './contents.ts';
import { most, type Proposal } from './proposal.ts';
import { proposeByLayout, proposeGround } from './propose-ground.ts';
import { proposeWarps } from './propose-warps.ts';
import { caughtBy, type Sighting } from './sightings.ts';
import type { Survey } from './survey.ts';

export interface MeasuredProposal extends Proposal {
  caught: Sighting[];
  /** Those of them that it would change. */
  changed: Sighting[];
}

/** A class that has the name of one of Polku's kinds, but none of its properties, and some of the game's own. */
function proposeOwnClass({ kind: contentKind, name, conditions, sightings }: Content): Proposal[] {
  const kind = contentKind === 'class' ? roleOfClass(name) : undefined;
  const objects = sightings.flatMap(({ object }) => (object && object.role.kind === kind ? object : []));
  if (!kind || kind === 'collider') return [];
  const { fields, drawnAs, label } = KINDS[kind];
  const usesFields = objects.some(({ role }) =>
    Object.entries(fields).some(([key, field]) => !isDefault(field, valuesOf(role)[key])),
  );
  // A point with values of the game's own is just what a spawn, an item or a waypoint is.
  const isForeign = most(
    objects,
    ({ shape, properties }) => properties.length && !(drawnAs === 'point' && shape.kind === 'point'),
  );
  const reason = `Polku takes "${name}" for its own ${label}, but these have only the game's properties.`;
  return !usesFields && isForeign ? [{ rule: { ...conditions, is: 'nothing' }, reason }] : [];
}

/** Null for a rule that cannot be written, as when a name is too long for a pattern. */
function compiled(rule: ImportRule): Rule | null {
  try {
    return new Rule(rule, 0);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** In the order that they should have. A rule that would change nothing is left out. */
export function proposeRules({ scenes, sightings, contents }: Survey): MeasuredProposal[] {
  const ground = proposeGround({ scenes, sightings, contents });
  const hasSolids = ground.some(({ rule }) => rule.is === 'solid') || sightings.some(({ kind }) => kind === 'collider');
  const warps = proposeWarps(contents, scenes);
  const candidates = [
    ...ground,
    ...(hasSolids ? [] : proposeByLayout(contents)),
    ...contents
      .flatMap(proposeOwnClass)
      .filter(({ rule }) => !warps.some((warp) => hasSameConditions(warp.rule, rule))),
    ...warps,
  ];
  const proposed = new Map<Sighting, Rule['kind']>();
  return candidates.flatMap((proposal) => {
    const rule = compiled(proposal.rule);
    if (!rule) return [];
    const caught = caughtBy(rule, sightings);
    const isNew = (each: Sighting) => {
      const isAsProposed = (proposed.get(each) ?? each.kind) === rule.kind;
      const leadsNowhere =
        each.object?.role.kind === 'teleport' && !proposed.has(each) && !hasDestination(each.object.role);
      return !isAsProposed || leadsNowhere;
    };
    const changed = caught.filter(isNew);
    if (!changed.length) return [];
    for (const each of caught) proposed.set(each, rule.kind);
    return { ...proposal, caught, changed };
  });
}
