import { lookOf } from '../../../../core/scene/kinds/kinds.ts';
import type { Role } from '../../../../core/scene/objects.ts';
import type { Project } from '../../../../core/scene/project.ts';
import type { CanvasTheme } from '../../../kernel/overlays/theme.ts';

/** An area has the colour of its area type, and any other object that of its look. */
export function roleColor(role: Role, { areaTypes }: Pick<Project, 'areaTypes'>, theme: CanvasTheme): string {
  const areaType = role.kind === 'area' ? areaTypes.find(({ id }) => id === role.area) : undefined;
  return areaType?.color ?? theme[lookOf(role).color];
}
