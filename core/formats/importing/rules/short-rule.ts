import * as z from 'zod';
import type { ShortRule } from '../../../scene/import-rules.ts';

export const shortRule: z.ZodType<ShortRule> = z.strictObject({
  part: z.enum(['layer', 'tile', 'intgrid', 'entity']),
  name: z.string(),
  treatAs: z.enum(['solid', 'area', 'nothing']),
  area: z.string().optional(),
});
