// The plain JSON export. The writer's types and the published JSON Schema both come from here.
import * as z from 'zod';

export const FORMAT_NAME = 'polku-navigation';
export const FORMAT_VERSION = 1;

const indexInto = (list: string) => z.uint32().describe(`An index into ${list}.`);
const areaType = indexInto('areaTypes');
const surface = indexInto('surfaces');
const point = z.object({ x: z.number(), y: z.number() });
const flatPoints = (least: number) => z.array(z.number()).min(2 * least);

const polygon = z.object({
  vertices: z.array(indexInto("the mesh's vertices, counting pairs")).min(3).describe('Convex, clockwise on screen.'),
  neighbours: z
    .array(z.int32().min(-1))
    .min(3)
    .describe('For the edge that starts at each vertex: the polygon across it, or -1 at a wall.'),
  region: indexInto("the mesh's regions"),
});

const region = z.object({
  area: areaType,
  doors: z.array(indexInto("the scene's doors")).describe('A body may enter only if it can pass them all.'),
  neighbours: z.array(indexInto("the mesh's regions")),
});

const mesh = z
  .object({
    surface,
    radius: z.number().min(0),
    agentTypes: z.array(indexInto('agentTypes')),
    vertices: flatPoints(0).describe('x, y, x, y...'),
    polygons: z.array(polygon),
    regions: z.array(region),
  })
  .describe("Where the centre of a body of this radius can be. Walls have already been grown by the body's radius.");

const linkEnd = point
  .extend({ surface: surface.nullable().describe('Null for any surface that holds the point.') })
  .describe('As drawn, which may be a little off a mesh.');

const link = z.object({
  name: z.string(),
  from: linkEnd,
  to: linkEnd,
  bends: flatPoints(1).optional().describe('x, y, x, y... between the ends. Left out for a straight link.'),
  oneWay: z.boolean(),
  requires: z.string().describe('The key or ability needed, or empty.'),
  cost: z.number().min(0).nullable().describe('Of the whole link. Null is its length times the cost of jumpArea.'),
  enabled: z.boolean(),
});

const collision = z
  .object({
    polygons: z.array(
      z.object({
        outline: flatPoints(3).describe('x, y, x, y... clockwise on screen.'),
        holes: z.array(flatPoints(3)).describe('Each anticlockwise on screen.'),
      }),
    ),
    lines: z.array(flatPoints(1)).describe('Solids with no thickness, such as fences.'),
  })
  .describe('Every solid at its true size, with those that touch or overlap merged.');

const scene = z.object({
  name: z.string(),
  bounds: z.object({ left: z.number(), top: z.number(), right: z.number(), bottom: z.number() }),
  meshes: z.array(mesh),
  links: z.array(link),
  doors: z.array(point.extend({ name: z.string(), open: z.boolean(), key: z.string() })),
  teleports: z.array(
    point.extend({
      name: z.string(),
      scene: z.string().describe('The name of the scene that it leads to.'),
      target: z.string().describe("An object's name, or empty where it leads to coordinates."),
      to: point.nullable().describe('Where it leaves its users, or null if it leads nowhere.'),
    }),
  ),
  collision,
});

const navigationFile = z.object({
  format: z.literal(FORMAT_NAME),
  version: z.literal(FORMAT_VERSION),
  name: z.string(),
  areaTypes: z.array(z.object({ name: z.string(), color: z.string(), cost: z.number().positive() })),
  jumpArea: areaType
    .nullable()
    .describe('The area type that prices a link with no cost. Null if there is none: a link then costs 2 a map unit.'),
  surfaces: z.array(z.object({ name: z.string(), areas: z.array(areaType), overSolids: z.boolean() })),
  agentTypes: z.array(
    z.object({
      name: z.string(),
      radius: z.number().min(0),
      speed: z.number().min(0),
      surfaces: z.array(surface),
      costs: z.array(z.number().positive()).describe('Of walking one map unit, for each of areaTypes.'),
      forbiddenAreas: z.array(areaType),
      abilities: z.array(z.string()),
    }),
  ),
  scenes: z.array(scene),
});

export type NavigationFile = z.infer<typeof navigationFile>;

/** The contents of resources/schemas/navigation.schema.json. */
export function navigationJsonSchema(): object {
  const description = 'Meshes, regions, links and collision outlines. Units are map pixels, and y points down.';
  return { title: 'Polku navigation', description, ...z.toJSONSchema(navigationFile) };
}
