import { expect, test } from 'vitest';
import { checkScene, checkSceneList, checkSettings } from '../../formats/native/integrity.ts';
import { seededRandom } from '../../random.ts';
import { newGroupLayer } from '../defaults.ts';
import { mergeProjects } from './merge.ts';
import { factsOf } from './testing/facts.ts';
import { randomEditor } from './testing/random-edits.ts';
import { inTown, town } from './testing/town.ts';

const ROUNDS = Number(process.env.MERGE_ROUNDS ?? 300);
const withRoof = inTown((scene) => ({ ...scene, layers: [...scene.layers, newGroupLayer(5, 'Roof')] }));

/** Whether the line's place is the fact's own element, and for a cell, whether its box holds that cell. */
function isAt({ place }, fact) {
  const { box } = place;
  if (['scene', 'layer', 'object', 'tileset'].some((key) => place[key] !== fact.place[key])) return false;
  if (!fact.cell || !box) return !fact.cell && !box;
  return fact.cell.x >= box.left && fact.cell.x <= box.right && fact.cell.y >= box.top && fact.cell.y <= box.bottom;
}

/** Whether the line is about the whole of the fact's element, or of a scene or layer that holds it on some side. */
function isAbout({ place }, fact, sides) {
  const holders = (owner, facts) => {
    const parent = facts.get(`${owner}/parent`)?.value;
    return parent ? [owner, ...holders(`scene ${fact.place.scene}/layer ${parent}`, facts)] : [owner];
  };
  const owners = sides.flatMap((facts) => holders(fact.owner, facts));
  const places = owners.flatMap((owner) => sides.flatMap((facts) => facts.get(`${owner}/exists`) ?? []));
  const inScene = fact.place.scene === undefined ? [] : [{ place: { scene: fact.place.scene } }];
  return [...places, ...inScene].some((each) => isAt({ place }, each));
}

function faultsOf(versions, { project, changes, newIds }, hasBase) {
  const [base, ours] = [hasBase ? factsOf(versions.base) : new Map(), factsOf(versions.ours)];
  const [theirs, merged] = [factsOf(versions.theirs, newIds), factsOf(project)];
  const sides = [base, ours, theirs];
  const conflicts = changes.filter(({ kind }) => kind === 'conflict');
  const faults = [];
  for (const key of new Set([...sides, merged].flatMap((facts) => [...facts.keys()]))) {
    const fact = [...sides, merged].find((facts) => facts.has(key)).get(key);
    const [old, our, their, result] = [...sides, merged].map((facts) => facts.get(key)?.value);
    const exists = (facts) => facts.has(`${fact.owner}/exists`);
    const isOneSided = exists(ours) !== exists(theirs);
    const isReported = (lines) => lines.some((line) => isAt(line, fact) || (isOneSided && isAbout(line, fact, sides)));
    const edits = [our, their].filter((value) => value !== old);

    if (!edits.length && result !== old && !isReported(conflicts)) faults.push(`${key} changed by itself`);
    if (edits.some((value) => value !== result) && !isReported(conflicts))
      faults.push(`${key} lost an edit in silence`);
    if (result !== our && !isReported(changes)) faults.push(`${key} came in unreported`);
    if (!exists(merged) && edits.some((value) => value !== undefined)) faults.push(`${key} was changed, yet deleted`);
    // Only these are tied to something else: a position to its other half, a name to its namesakes, and so on.
    const standsAlone = !['x', 'y', 'name', 'parent', 'role', 'open', 'key'].includes(fact.field);
    const isUncontested = edits.length === 1 && standsAlone && exists(ours) && exists(theirs);
    if (isUncontested && result !== edits[0]) faults.push(`${key} was not applied, though only one side changed it`);
  }
  return faults;
}

test.each([
  ['with a base', true],
  ['with no base', false],
])('every random edit is applied or reported, %s, and the result can be saved', (_, hasBase) => {
  const seen = { conflicts: 0, newIds: 0, clean: 0 };
  for (let seed = 1; seed <= ROUNDS; seed++) {
    const random = seededRandom(seed);
    const base = randomEditor(random, 10)(withRoof(town()), 6);
    const edited = randomEditor(random, 20);
    const [ours, theirs] = [edited(base, 8), edited(base, 8)];
    const prefer = ({ aspect }) => (aspect === (seed % 2 ? 'art' : 'navigation') ? 'theirs' : 'ours');
    const result = mergeProjects(hasBase ? base : null, ours, theirs, { prefer });
    expect(faultsOf({ base, ours, theirs }, result, hasBase), `seed ${seed}`).toEqual([]);

    const { project, changes, newIds } = result;
    checkSettings(project);
    checkSceneList(project.scenes);
    for (const scene of project.scenes) checkScene(project, scene);
    expect(new Set(project.scenes.map(({ name }) => name)).size, `seed ${seed}`).toBe(project.scenes.length);
    expect(mergeProjects(structuredClone(base), ours, base).project).toBe(ours);

    seen[changes.some(({ kind }) => kind === 'conflict') ? 'conflicts' : 'clean']++;
    seen.newIds += newIds.length;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});
