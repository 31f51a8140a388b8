// What was copied outlasts its project, so that it can be pasted in the next one that is opened.
import { fileNameOf } from '../../../core/formats/paths.ts';
import { imagePaths, withImagePaths } from '../../../core/scene/images.ts';
import { alignedParcel, parcelOf, withParcel } from '../../../core/scene/pieces/between-projects.ts';
import type { Piece } from '../../../core/scene/pieces/piece.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject } from '../../kernel/view/current.ts';
import type { Copied, Origin } from './view.ts';

/** By the open project's files. Each image is read once, however often its tiles are copied. */
const imagesRead = new WeakMap<object, Origin['images']>();

/** The images are read now, since their project's files are closed by the time of a paste in another. */
export function originOf(editor: Editor, piece: Piece): Origin {
  const [parcel, { files }] = [parcelOf(currentProject(editor), piece), editor.session.getState()];
  const images: Origin['images'] = (files && imagesRead.get(files)) || new Map();
  const read = async (path: string) => files?.readImage(path);
  for (const path of imagePaths({ ...parcel, agentTypes: [] }))
    if (!images.has(path))
      images.set(
        path,
        read(path).catch(() => null),
      );
  if (files) imagesRead.set(files, images);
  return { firstRevision: editor.document.getState().firstRevision, parcel, images };
}

export const isForeign = (editor: Editor, { origin }: Copied) =>
  origin.firstRevision !== editor.document.getState().firstRevision;

/** Adds what the copy needs to this project, as an undo step of its own. Returns the copy with this project's ids. */
export async function broughtIn(editor: Editor, copied: Copied): Promise<Copied> {
  const aligned = alignedParcel(copied.origin.parcel, currentProject(editor));
  const paths = new Map<string, string>();
  for (const path of imagePaths(aligned)) {
    const bytes = await copied.origin.images.get(path);
    const added = bytes && (await editor.session.getState().files?.addImage({ name: fileNameOf(path), bytes }));
    if (added) paths.set(path, added.path);
  }
  const parcel = withImagePaths(aligned, (path) => paths.get(path) ?? path);
  const [piece] = parcel.scenes;
  editor.document.edit('Add what the copy needs', (project) => withParcel(project, parcel));
  const names = [parcel.tilesets, parcel.tileRuleSets, parcel.areaTypes, parcel.objectTypes, parcel.enums].flatMap(
    (list = []) => list.map(({ name }) => name),
  );
  if (names.length) editor.notices.show('success', 'Added what the copy needs to this project', [names.join(', ')]);
  return { ...copied, piece, isCut: false, pastedAt: undefined };
}
