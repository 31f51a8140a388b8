// A stamp that is more than a block of tiles: it has several layers, objects or variations.

import { UPRIGHT } from '../../../core/scene/pieces/orientation.ts';
import type { Piece } from '../../../core/scene/pieces/piece.ts';
import type { Variation } from '../../../core/scene/project.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject, type EditorStores } from '../../kernel/view/current.ts';
import { type HeldPieces, tileView } from './view.ts';

/** Null while the stamp is a block of tiles, or a saved one that has been deleted. */
export function heldPieces(editor: EditorStores): (HeldPieces & { name: string; variations: Variation[] }) | null {
  const { stamp, pieces } = tileView(editor).getState();
  if (stamp || !pieces) return null;
  const { source } = pieces;
  if (typeof source !== 'number')
    return { ...pieces, name: 'Copied layers', variations: [{ weight: 1, piece: source }] };
  const saved = currentProject(editor).stamps?.find(({ id }) => id === source);
  if (!saved) return null;
  return { ...pieces, ...saved, chosen: Math.min(pieces.chosen, saved.variations.length - 1) };
}

/** `source` is a saved stamp's id or a piece. With no `chosen` variation, each dab gets a random one. */
export function holdPieces(editor: Editor, source: number | Piece, chosen?: number): void {
  const pieces = { source, chosen: chosen ?? 0, random: chosen === undefined, orientation: UPRIGHT };
  tileView(editor).setState({ stamp: null, pieces });
  if (!editor.tools.getState().usesStamp) editor.tools.choose('brush');
}

export function changeHeldPieces(editor: EditorStores, change: (held: HeldPieces) => Partial<HeldPieces>): void {
  tileView(editor).setState(({ pieces }) => ({ pieces: pieces && { ...pieces, ...change(pieces) } }));
}
