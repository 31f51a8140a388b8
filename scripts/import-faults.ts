import { posix } from 'node:path';
import { parseSync, Visitor } from 'vite';
import { FEATURES, LAYERS, PACKAGE_RULES } from './allowed-imports.ts';

/** Every module that a file names, for types, in a re-export and in `import()` too. */
function specifiersIn(file: string, text: string): string[] {
  const specifiers: string[] = [];
  const add = ({ source }: { source: { type: string; value?: unknown } | null }) => {
    if (typeof source?.value === 'string') specifiers.push(source.value);
  };
  new Visitor({
    ImportDeclaration: add,
    ImportExpression: add,
    ExportAllDeclaration: add,
    ExportNamedDeclaration: add,
    TSImportType: add,
  }).visit(parseSync(file, text).program);
  return specifiers;
}

function partOf(file: string): string | undefined {
  const [top, second, ...rest] = file.split('/');
  return [`${top}/${second}`, rest.length ? top : `${top}/*`, top].find((part) => Object.hasOwn(LAYERS, part));
}

const mayImport = (from: string, to: string): boolean =>
  from === to || LAYERS[from].some((part) => mayImport(part, to));

const featureOf = (file: string) => (file.startsWith(`${FEATURES}/`) ? file.split('/')[2] : undefined);

/** Tests and their helpers may import anything, and no other code may import them. */
export const isTestCode = (file: string) => /\.test\.tsx?$|\/(testing|fixtures)\//.test(file);

function packageFault(file: string, specifier: string): string | undefined {
  const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
  return PACKAGE_RULES.find(({ files, allows }) => files.test(file) && !allows(name))?.reason;
}

function fileFault(from: string, file: string, target: string): string | undefined {
  const [to, feature] = [partOf(target), featureOf(target)];
  if (isTestCode(target)) return 'only tests may import test code';
  if (!to || !mayImport(from, to)) return `${from} may not import ${to ?? posix.dirname(target)}`;
  if (feature && feature !== featureOf(file) && target !== `${FEATURES}/${feature}/index.ts`) {
    return `the feature ${feature} is used only through its index.ts`;
  }
  return undefined;
}

/** One circle for each import that closes one. `uses` lists the features that each feature imports. */
function circlesIn(uses: Map<string, Set<string>>): string[][] {
  const circles: string[][] = [];
  const finished = new Set<string>();
  const visit = (feature: string, trail: string[]) => {
    if (trail.includes(feature)) circles.push([...trail.slice(trail.indexOf(feature)), feature]);
    else if (!finished.has(feature)) {
      for (const used of uses.get(feature) ?? []) visit(used, [...trail, feature]);
      finished.add(feature);
    }
  };
  for (const feature of uses.keys()) visit(feature, []);
  return circles;
}

/** A sentence for each import that allowed-imports.ts forbids. `sources` holds texts by their paths from the root. */
export function importFaults(sources: Record<string, string>): string[] {
  const faults: string[] = [];
  const uses = new Map<string, Set<string>>();
  for (const [file, text] of Object.entries(sources)) {
    const [part, feature] = [partOf(file), featureOf(file)];
    if (!part) {
      faults.push(`${file}: its folder is in no layer.`);
      continue;
    }
    for (const specifier of specifiersIn(file, text)) {
      // Vite's suffixes, such as ?worker, are no part of the path.
      const target = specifier.startsWith('.') && posix.join(posix.dirname(file), specifier.split('?')[0]);
      const fault = target ? fileFault(part, file, target) : packageFault(file, specifier);
      if (fault) faults.push(`${file} imports ${specifier}: ${fault}.`);
      const used = target && featureOf(target);
      if (feature && used && used !== feature) uses.set(feature, (uses.get(feature) ?? new Set<string>()).add(used));
    }
  }
  return [...faults, ...circlesIn(uses).map((circle) => `Features form a circle: ${circle.join(' -> ')}.`)];
}
