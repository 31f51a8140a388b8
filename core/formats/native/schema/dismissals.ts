import * as z from 'zod';
import type { Box } from '../../../geometry/box.ts';
import type { Dismissal } from '../../../scene/dismissals.ts';
import { PROBLEM_KIND_NAMES } from '../../../scene/problem-kinds.ts';
import { ELEMENT_KINDS } from '../../../scene/references/reference.ts';
import { fields, id } from './fields.ts';

const dismissal = fields<Dismissal>({
  kind: z.enum(PROBLEM_KIND_NAMES),
  all: z.literal(true).optional(),
  objects: z.array(id).optional(),
  element: fields<NonNullable<Dismissal['element']>>({ kind: z.enum(ELEMENT_KINDS), id }).optional(),
  detail: z.string().optional(),
  box: fields<Box>({ left: z.number(), top: z.number(), right: z.number(), bottom: z.number() }).optional(),
});

export const dismissed = z.array(dismissal).optional();
