import { extensionOf } from '../../../../core/formats/paths.ts';
import type { PickRequest } from '../../../../core/protocol/desktop.ts';

/** An export's extension picks its format, so it must be that of the format that the user has chosen. */
export function fileNameProblem({ purpose, filters }: PickRequest, path: string): string | undefined {
  if (purpose !== 'export' || !filters) return undefined;
  if (filters.some(({ extensions }) => extensions.includes(extensionOf(path).slice(1)))) return undefined;
  return `The name of a ${filters[0].name} file must end in .${filters[0].extensions[0]}.`;
}
