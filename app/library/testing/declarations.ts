// The package's type declarations: one file for each entry, and the compiler's view of such files.
import fs from 'node:fs';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { API, SymbolFlags } from 'typescript/sync';
import { expect, onTestFinished } from 'vitest';

/** Joins the declarations that `entryFile` reaches into `outputFile`. `folder` holds a package.json. */
export function rollUp(folder, entryFile, outputFile) {
  const compilerOptions = { strict: true, target: 'es2023', lib: ['es2023'], module: 'preserve', types: [] };
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: `${folder}/package.json`,
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: `${folder}/${entryFile}`,
      compiler: { overrideTsconfig: { compilerOptions, files: [entryFile] } },
      dtsRollup: { enabled: true, untrimmedFilePath: outputFile },
      newlineKind: 'lf',
    },
  });
  expect(Extractor.invoke(config).succeeded).toBe(true);
  fs.writeFileSync(outputFile, fs.readFileSync(outputFile, 'utf8').replaceAll('\n\n', '\n'));
}

/** Compiles declaration files together. Gives the checker, and for each file its exported values and types by name. */
export function compile(...files) {
  const api = new API();
  onTestFinished(() => api.close());
  const { options } = api.parseCommandLine(['--strict', '--lib', 'es2023']);
  const program = api.createProgram(files, { ...options, types: [] });
  const errors = [...program.getSyntacticDiagnostics(files), ...program.getSemanticDiagnostics(files)];
  expect(errors.map(({ text }) => text)).toEqual([]);

  const { checker } = program.getProject();
  const modules = files.map((file) => {
    const [values, types] = [new Map(), new Map()];
    for (const exported of checker.getExportsOfModule(checker.getSymbolOfSourceFile(file))) {
      const symbol = exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      if (symbol.flags & SymbolFlags.Value) values.set(exported.name, checker.getTypeOfSymbol(symbol));
      if (symbol.flags & SymbolFlags.Type) types.set(exported.name, checker.getDeclaredTypeOfSymbol(symbol));
    }
    return { values, types };
  });
  return { checker, modules };
}

export const variantsOf = (type) => (type.isUnionType() ? type.getTypes() : [type]);

const CONTAINERS = ['Array', 'ReadonlyArray', 'Set', 'ReadonlySet', 'Map', 'ReadonlyMap', 'Iterable', 'Promise'];
const BYTES = /^(?:(?:Shared)?ArrayBuffer|\w+\d+Array)$/;

/** `list` has elements, such as an array or a promise. `object` has members or is a function. `plain` is the rest. */
export function categoryOf(checker, type) {
  const name = type.getSymbol()?.name ?? '';
  if (checker.isTupleType(type) || CONTAINERS.includes(name)) return 'list';
  return (type.isObjectType() || type.isIntersectionType()) && !BYTES.test(name) ? 'object' : 'plain';
}

/** Every member name, and every text that a type can be, in the types that a file exports. */
export function namesIn(file) {
  const { checker, modules } = compile(file);
  const [{ values, types }] = modules;
  const names = new Set(values.keys());
  const reached = new Set([...types].filter(([name]) => !values.has(name)).flatMap(([, type]) => variantsOf(type)));
  const reach = (type) => variantsOf(type).map((variant) => reached.add(variant));
  for (const type of reached) {
    const category = categoryOf(checker, type);
    if (type.isStringLiteralType()) names.add(type.value);
    if (category === 'list') checker.getTypeArguments(type).forEach(reach);
    if (category !== 'object') continue;
    for (const { valueType } of type.getIndexInfos()) reach(valueType);
    for (const member of type.getProperties()) {
      names.add(member.name);
      reach(checker.getTypeOfSymbol(member));
    }
  }
  return [...names];
}
