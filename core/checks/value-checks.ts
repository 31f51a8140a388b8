// The values of objects that have a type. All are warnings: they concern the game, and not navigation.
import type { LiveScene } from '../runtime/live-scene.ts';
import { placedObjects } from '../scene/layers.ts';
import { strayValueIds, valueFault } from '../scene/object-types/faults.ts';
import { typeOf } from '../scene/object-types/object-type.ts';
import { objectCentre } from '../scene/placement.ts';
import type { ProblemKind } from '../scene/problem-kinds.ts';
import { about, type Finding, finding, subject } from './problem.ts';

export function checkValues({ navScene: { project, scene } }: LiveScene): Finding[] {
  return placedObjects(scene.layers).flatMap((placed) => {
    const { object } = placed;
    if (object.type === undefined) return [];
    const type = typeOf(project, object);
    const title = object.name === type?.name ? `This ${type.name}` : subject(object, type?.name ?? 'object');
    const found = (kind: ProblemKind, detail: string, sentence: string) =>
      finding(kind, { ...about(object), detail }, objectCentre(placed), sentence);
    if (!type) return found('dead-value', 'type', `${title} has an object type that was deleted.`);
    const ofFields = type.fields.flatMap((field) => {
      const fault = valueFault(project, scene, object, field);
      return fault ? found(fault.kind, `field ${field.id}`, `${title}: "${field.name}" ${fault.predicate}.`) : [];
    });
    const hasStrays = strayValueIds(object, type.fields).length > 0;
    return hasStrays
      ? [...ofFields, found('dead-value', 'fields', `${title} has a value for a field that was deleted.`)]
      : ofFields;
  });
}
