import path from 'node:path';
import type { OpenDialogOptions, SaveDialogOptions } from 'electron';
import * as z from 'zod';
import { MAP_EXTENSIONS } from '../../core/formats/import.ts';
import type { PickRequest } from '../../core/protocol/desktop.ts';
import { IMAGE_EXTENSIONS } from '../workspace/list-folder.ts';

export const pickRequest: z.ZodType<PickRequest> = z.object({
  purpose: z.enum(['project', 'map', 'map-folder', 'image', 'save-folder', 'export']),
  title: z.string().optional(),
  several: z.boolean().optional(),
  suggestion: z.string().optional(),
  filters: z.array(z.object({ name: z.string(), extensions: z.array(z.string()) })).optional(),
});

export type Dialog = { kind: 'open'; options: OpenDialogOptions } | { kind: 'save'; options: SaveDialogOptions };

export function dialogFor(request: PickRequest, startFolder: string): Dialog {
  const { purpose, several, suggestion = '', filters } = request;
  const defaultPath = path.resolve(startFolder, suggestion);
  const pickFile = (title: string, name: string, extensions: string[]): Dialog => {
    const known = { name, extensions: extensions.map((extension) => extension.slice(1)) };
    const all = { name: 'All files', extensions: ['*'] };
    return {
      kind: 'open',
      options: {
        title,
        defaultPath,
        filters: [known, all],
        properties: several ? ['openFile', 'multiSelections'] : ['openFile'],
      },
    };
  };
  switch (purpose) {
    case 'project':
      return { kind: 'open', options: { title: 'Open a project folder', defaultPath, properties: ['openDirectory'] } };
    case 'map':
      return pickFile(request.title ?? 'Import maps', 'Maps', MAP_EXTENSIONS);
    case 'map-folder':
      return {
        kind: 'open',
        options: { title: request.title ?? 'Import a folder of maps', defaultPath, properties: ['openDirectory'] },
      };
    case 'image':
      return pickFile('Choose an image', 'Images', IMAGE_EXTENSIONS);
    case 'save-folder':
      // A save dialog lets the user type the name of a folder that does not exist yet, on every platform.
      return {
        kind: 'save',
        options: { title: 'Name the project folder', defaultPath, properties: ['createDirectory'] },
      };
    case 'export':
      return {
        kind: 'save',
        options: {
          title: 'Export',
          defaultPath,
          filters,
          properties: ['createDirectory', 'showOverwriteConfirmation'],
        },
      };
  }
}
