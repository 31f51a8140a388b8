// Saves a project from a process of its own: run-typescript.mjs other-editor.ts JOB FOLDER [SCENE]
import fs from 'node:fs';
import { encodeText } from '../../core/formats/text.ts';
import { openInput } from '../disk/open-input.ts';
import { ChangedOnDiskError, saveProject } from '../disk/project-folder.ts';
import { writeExport } from '../disk/write-export.ts';

const [job, folder, sceneId] = process.argv.slice(3);
const say = (line) => fs.writeSync(1, `${line}\n`);

/** Widens the tiles of a scene by one. False if the save was refused, as it should be after another one. */
function widenTiles() {
  const { project, fingerprint } = openInput(folder);
  const scenes = project.scenes.map((scene) =>
    scene.id === Number(sceneId) ? { ...scene, tileWidth: scene.tileWidth + 1 } : scene,
  );
  try {
    saveProject(folder, { ...project, scenes }, { images: [], known: fingerprint });
    return true;
  } catch (error) {
    if (error instanceof ChangedOnDiskError) return false;
    throw error;
  }
}

function hangAtFirstRename() {
  fs.renameSync = () => {
    say('hanging');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  };
}

if (job === 'save-often') {
  say('ready');
  await new Promise((resolve) => process.stdin.once('data', resolve));
  for (let saves = 0; saves < 30; ) if (widenTiles()) saves++;
  say('done');
} else {
  hangAtFirstRename();
  const files = ['a.tmx', 'art/sheet.png'].map((path) => ({ path, bytes: encodeText('half') }));
  if (job === 'hang-in-save') widenTiles();
  else writeExport(folder, files, []);
}
