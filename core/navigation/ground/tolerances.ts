/**
 * A cross product this close to zero means that three points are collinear. Between mesh vertices, any other is at
 * least 1/65,536. The tolerance is for points that were computed to lie on an edge.
 */
export const COLLINEAR = 1e-6;

/**
 * A point within this many map units of a vertex counts as on it. At that distance, directions are only rounding noise.
 */
export const AT_VERTEX = 1e-3;

/** A ray that passes this near a vertex, in map units, goes through it. */
export const GRAZE = 1e-7;
