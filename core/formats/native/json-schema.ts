import * as z from 'zod';
import { projectFile } from './schema/project.ts';
import { sceneFileSchema } from './schema/scene.ts';

/** The JSON Schemas of the project file and of a scene's file, by their names in resources/schemas/. */
export function jsonSchemas(): Record<string, object> {
  const describe = (title: string, schema: z.ZodType) => ({
    title,
    ...z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }),
  });
  return {
    'project.schema.json': describe('Polku project', projectFile),
    'project-scene.schema.json': describe('Polku scene', sceneFileSchema()),
  };
}
