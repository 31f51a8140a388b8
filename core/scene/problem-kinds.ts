interface ProblemKindEntry {
  severity: 'error' | 'warning';
  /** The heading of a list of them. */
  title: string;
}

/** In the order that they are listed. Projects and `polku check --json` hold these keys, so none may be renamed. */
export const PROBLEM_KINDS = {
  'check-failed': { severity: 'error', title: 'Scenes that could not be checked' },
  'failed-route': { severity: 'error', title: 'Failed route checks' },
  'outside-scene': { severity: 'error', title: 'Outside the scene' },
  'inside-solid': { severity: 'error', title: 'Inside a solid' },
  'no-ground': { severity: 'error', title: 'No ground nearby' },
  'unused-surface': { severity: 'error', title: 'On a surface that no agent type uses' },
  'cut-off': { severity: 'error', title: 'Cut off' },
  'no-target': { severity: 'error', title: 'Teleports with no target' },
  'bad-arrival': { severity: 'error', title: 'Arrivals with no ground' },
  'link-off-mesh': { severity: 'error', title: 'Links off the mesh' },
  'blocked-road': { severity: 'error', title: 'Blocked roads' },
  'dead-reference': { severity: 'error', title: 'References that lead nowhere' },
  'faulty-rule': { severity: 'error', title: 'Faults in NPC rules' },
  'doubtful-rule': { severity: 'warning', title: 'Doubtful NPC rules' },
  'ambiguous-name': { severity: 'warning', title: 'Names that fit several objects' },
  'dead-property': { severity: 'warning', title: 'Properties that lead nowhere' },
  'missing-value': { severity: 'warning', title: 'Missing values' },
  'dead-value': { severity: 'warning', title: 'Values that lead nowhere' },
  'unfit-value': { severity: 'warning', title: 'Values that do not fit their field' },
  'doubtful-link': { severity: 'warning', title: 'Links that lead nowhere' },
  'idle-border': { severity: 'warning', title: 'Borders that make no links' },
  'locked-key': { severity: 'warning', title: 'Keys behind their own doors' },
  'dead-end-drop': { severity: 'warning', title: 'One-way drops with no way on' },
  'nowhere-to-stand': { severity: 'warning', title: 'Nowhere to stand' },
  'sealed-objects': { severity: 'warning', title: 'Sealed pockets with objects' },
  'empty-pocket': { severity: 'warning', title: 'Empty sealed pockets' },
} as const satisfies Record<string, ProblemKindEntry>;

export type ProblemKind = keyof typeof PROBLEM_KINDS;

export const PROBLEM_KIND_NAMES = Object.keys(PROBLEM_KINDS) as ProblemKind[];
