import { boxCentre } from '../geometry/box.ts';
import type { LiveScene } from '../runtime/live-scene.ts';
import { entrancesOf, placesOf } from './place-checks.ts';
import { type Finding, warning } from './problem.ts';
import type { Survey } from './survey.ts';

/** Past this many, the smaller pockets are counted in one warning. */
const MOST_POCKETS = 20;

export function checkEmptyMeshes(scene: LiveScene, surveys: readonly Survey[]): Finding[] {
  return surveys
    .filter(({ islands }) => !islands.length)
    .map(({ agent }) => warning(boxCentre(scene.bounds), `The agent type "${agent.name}" has nowhere to stand.`));
}

/** Ground that nothing leads into. Only the smallest body on each set of surfaces counts: others are meant to be kept out. */
export function checkPockets(scene: LiveScene, surveys: readonly Survey[]): Finding[] {
  const entrances = entrancesOf(scene, placesOf(scene));
  const smallest = new Map<string, Survey>();
  for (const survey of surveys.toSorted((a, b) => b.agent.radius - a.agent.radius)) {
    smallest.set(survey.agent.surfaces.toSorted().join(), survey);
  }
  return [...smallest.values()].flatMap((survey) => {
    const sources = new Set([...survey.mainGround, ...entrances.flatMap((point) => survey.islandsAt(point))]);
    const pockets = survey.islands.filter(({ id }) => !survey.leads(sources, [id]));
    const { name } = survey.agent;
    const findings = pockets
      .slice(0, MOST_POCKETS)
      .map(({ inside }) =>
        warning(
          inside,
          `This pocket is sealed: ${name} could stand here, but cannot get in from a spawn or the largest ground.`,
        ),
      );
    const rest = pockets.slice(MOST_POCKETS);
    if (rest.length) findings.push(warning(rest[0].inside, `Smaller pockets sealed to ${name}: ${rest.length} more.`));
    return findings;
  });
}
