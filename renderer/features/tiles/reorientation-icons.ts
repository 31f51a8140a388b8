import { FlipHorizontal2, FlipVertical2, type LucideIcon, RotateCcw, RotateCw } from 'lucide-react';
import type { Reorientation } from '../../../core/scene/pieces/orientation.ts';

/** Lucide names its flips after the mirror's line, not the movement. */
export const REORIENTATION_ICONS: Readonly<Record<Reorientation, LucideIcon>> = {
  flipX: FlipVertical2,
  flipY: FlipHorizontal2,
  turnRight: RotateCw,
  turnLeft: RotateCcw,
};
