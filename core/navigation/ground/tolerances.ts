/**
 * A cross product this near zero means "in line". Mesh points are whole steps, so between them a true one is at least
 * 1/65,536; the slack is for points that were computed to lie on an edge.
 */
export const IN_LINE = 1e-6;

/** A point this near a vertex, in map units, stands on it. Any nearer, and directions between the two are noise. */
export const AT_VERTEX = 1e-3;

/** A ray that passes this near a vertex, in map units, goes through it. */
export const GRAZE = 1e-7;
