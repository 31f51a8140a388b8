import type { Box } from '../../../core/geometry/box.ts';
import type { Placement } from '../../../core/scene/pieces/instance.ts';
import type { CopiedPiece } from '../../../core/scene/pieces/put.ts';
import type { Project } from '../../../core/scene/project.ts';
import { defineViewSlice } from '../../kernel/view/view-slice.ts';

/** The project that something was copied in. */
export interface Origin {
  firstRevision: number;
  /** What the piece needs of that project. */
  parcel: Project;
  /** By path. A missing image has no bytes. */
  images: Map<string, Promise<Uint8Array | null | undefined>>;
}

export interface Copied extends CopiedPiece {
  /** How it was selected, which is how it is selected again once it is pasted. */
  subject: 'selection' | 'objects';
  /** Where it was. */
  placement: Placement;
  /** Of a region, in the piece's coordinates. */
  boxes: Box[];
  origin: Origin;
}

export const clipboardView = defineViewSlice<{ copied: Copied | null }>({ copied: null });
