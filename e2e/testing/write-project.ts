import fs from 'node:fs';
import path from 'node:path';
import { writeProject } from '../../core/formats/native/write.ts';

/** Writes a project without its tilesets, and returns its folder. */
export function writeBareProject(folder: string, project): string {
  for (const file of writeProject({ ...project, tilesets: [] })) {
    const target = path.join(folder, file.path);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, file.bytes);
  }
  return folder;
}
