import type { AreaType } from '../../../core/scene/project.ts';

/** Area types as the options of a `SelectField`. */
export const areaOptions = (areaTypes: readonly AreaType[]) =>
  areaTypes.map(({ id, name, color }) => ({ value: id, label: name, color }));
