// Finds the changes to declarations that would stop an existing program from compiling.
// Assigning one version to the other is too weak: the compiler lets a method narrow its arguments, an optional member
// vanish and a member become read-only. It is also too strict: it refuses a new member of a type such as Npc.
import { SymbolFlags, TypeFlags } from 'typescript/sync';
import { categoryOf, compile, variantsOf } from './declarations.ts';

/** Programs get these from Polku and hand them back. They never build one, so each may gain members. */
const HANDLES = ['Project', 'BakedProject', 'Pack', 'Simulation', 'Npc', 'ReplicaNpc'];

/** The direction of a value: Polku gives it to the program, or takes it from the program. */
const OPPOSITE = { given: 'taken', taken: 'given' };

const isOptional = (symbol) => Boolean(symbol.flags & SymbolFlags.Optional);
const isNullish = (type) => Boolean(type.flags & (TypeFlags.Undefined | TypeFlags.Null));
const below = (step, breaks) => breaks.map((text) => step + text);
const shortest = (lists) => lists.toSorted((a, b) => a.length - b.length)[0];

/** One line for each break, such as "Navigator.findPath(options).partial is gone". */
export function breakingChanges(releasedFile, currentFile) {
  const { checker, modules } = compile(releasedFile, currentFile);
  return new Comparison(checker, ...modules).findBreaks();
}

/** Each `compare` method takes a released type, today's type and a direction, and returns the breaks below them. */
class Comparison {
  constructor(checker, released, current) {
    Object.assign(this, { checker, released, current });
    this.exportedNames = new Map([...released.types].map(([name, type]) => [type, name]));
    /** Exported types wait here, so that a break is reported once, under the name of its type. */
    this.pending = new Map();
    this.results = new Map();
  }

  findBreaks() {
    const { released, current } = this;
    const breaks = [...released.types.keys()].filter((name) => !current.types.has(name)).map((n) => `${n} is gone`);
    for (const [name, type] of released.values) {
      const now = current.values.get(name);
      breaks.push(...below(name, now ? this.compare(type, now, 'given') : [' is gone']));
    }
    for (const [name, direction] of this.pending.values()) {
      const now = current.types.get(name);
      if (now) breaks.push(...below(name, this.compareVariants(released.types.get(name), now, direction)));
    }
    return [...new Set(breaks)];
  }

  compare(old, now, direction) {
    const name = this.exportedNames.get(old);
    if (name) {
      const needed = HANDLES.includes(name) ? 'given' : direction;
      this.pending.set(`${name} ${needed}`, [name, needed]);
      if (this.current.types.get(name) === now) return [];
    }
    const key = `${old.id} ${now.id} ${direction}`;
    if (!this.results.has(key)) {
      // A type that holds itself finds this empty list.
      this.results.set(key, []);
      this.results.set(key, this.compareVariants(old, now, direction));
    }
    return this.results.get(key);
  }

  compareVariants(old, now, direction) {
    if (now.flags & TypeFlags.Any) return [' has lost its type'];
    if (direction === 'given' && old.flags & (TypeFlags.Void | TypeFlags.Unknown)) return [];
    if (!old.isUnionType() && !now.isUnionType()) return this.compareSingle(old, now, direction);
    const [olds, nows] = [variantsOf(old), variantsOf(now)];
    const tag = this.tagOf(olds);
    if (tag && tag === this.tagOf(nows, tag)) return this.compareTagged(olds, nows, direction, tag);

    const compareAlike = (a, b) => {
      const category = categoryOf(this.checker, a);
      if (category !== categoryOf(this.checker, b)) return [];
      const breaks = this.compare(a, b, direction);
      return category === 'plain' && breaks.length ? [] : [breaks];
    };
    const lost = olds
      .filter((a) => direction === 'taken' || !isNullish(a))
      .flatMap((a) => shortest(nows.flatMap((b) => compareAlike(a, b))) ?? [` can no longer be ${this.show(a)}`]);
    if (direction === 'taken') return lost;
    const added = nows.flatMap((b) => shortest(olds.flatMap((a) => compareAlike(a, b))) ?? [` may be ${this.show(b)}`]);
    return [...lost, ...added];
  }

  /** The member, such as `kind`, whose text tells the variants of a union apart. */
  tagOf(variants, only) {
    if (variants.some((type) => categoryOf(this.checker, type) !== 'object')) return undefined;
    const isTag = (name) => {
      const texts = variants.flatMap((type) => this.textsOf(type, name));
      return !texts.includes(undefined) && new Set(texts).size === texts.length;
    };
    return (only ? [only] : variants[0].getProperties().map(({ name }) => name)).find(isTag);
  }

  textsOf(type, name) {
    const member = this.checker.getTypeOfPropertyOfType(type, name);
    return member
      ? variantsOf(member).map((text) => (text.isStringLiteralType() ? text.value : undefined))
      : [undefined];
  }

  compareTagged(olds, nows, direction, tag) {
    const byText = (types) => new Map(types.flatMap((type) => this.textsOf(type, tag).map((text) => [text, type])));
    const [before, after] = [byText(olds), byText(nows)];
    const added = direction === 'given' ? [...after.keys()].filter((text) => !before.has(text)) : [];
    return [
      ...[...before].flatMap(([text, old]) =>
        after.has(text)
          ? below(`<${text}>`, this.compareMembers(old, after.get(text), direction, tag))
          : [`.${tag} can no longer be "${text}"`],
      ),
      ...added.map((text) => `.${tag} may be "${text}"`),
    ];
  }

  compareSingle(old, now, direction) {
    const { checker } = this;
    const category = categoryOf(checker, old);
    const changed = () => [` was ${this.show(old)}, and is ${this.show(now)}`];
    const ordered = (a, b) => (direction === 'given' ? [b, a] : [a, b]);
    if (category === 'plain') return checker.isTypeAssignableTo(...ordered(old, now)) ? [] : changed();
    if (category !== categoryOf(checker, now)) return changed();
    if (category === 'object') {
      return [
        ...this.compareMembers(old, now, direction),
        ...this.compareSignatures(old.getCallSignatures(), now.getCallSignatures(), direction),
        ...this.compareSignatures(old.getConstructSignatures(), now.getConstructSignatures(), direction),
      ];
    }
    // This refuses a read-only array in place of an array, and a shorter tuple.
    const [source, target] = ordered(old, now);
    if (target.getProperties().some(({ name }) => !source.getProperties().some((member) => member.name === name))) {
      return changed();
    }
    const nows = checker.getTypeArguments(now);
    const directions = old.getSymbol()?.name === 'Set' ? ['given', 'taken'] : [direction];
    const olds = checker.getTypeArguments(old).slice(0, old.getSymbol()?.name === 'Iterable' ? 1 : undefined);
    if (olds.length > nows.length) return changed();
    return olds.flatMap((element, i) => directions.flatMap((way) => below('[]', this.compare(element, nows[i], way))));
  }

  compareMembers(old, now, direction, tag) {
    const { checker } = this;
    const isHandle = HANDLES.includes(this.exportedNames.get(old));
    const compareMember = (before) => {
      const after = now.getProperty(before.name);
      if (!after) return [' is gone'];
      if (direction === 'taken' && isOptional(before) && !isOptional(after)) return [' is now required'];
      const isAssigned = direction === 'given' && !checker.isReadonlySymbol(before);
      if (isAssigned && checker.isReadonlySymbol(after)) return [' is now read-only'];
      const isSetting = isAssigned && isHandle && !(before.flags & SymbolFlags.Method);
      const types = [checker.getTypeOfSymbol(before), checker.getTypeOfSymbol(after)];
      return [...this.compare(...types, direction), ...(isSetting ? this.compare(...types, 'taken') : [])];
    };
    const members = old.getProperties().filter(({ name }) => name !== tag);
    const isDemanded = (member) => direction === 'taken' && !isOptional(member) && !old.getProperty(member.name);
    const demanded = now.getProperties().filter(isDemanded);
    const compareEntries = ({ keyType, valueType }) => {
      const after = now.getIndexInfos().find((info) => checker.isTypeAssignableTo(keyType, info.keyType));
      return after ? this.compare(valueType, after.valueType, direction) : [' is gone'];
    };
    return [
      ...members.flatMap((member) => below(`.${member.name}`, compareMember(member))),
      ...demanded.map(({ name }) => `.${name} is now required`),
      ...below('[]', old.getIndexInfos().flatMap(compareEntries)),
    ];
  }

  compareSignatures(olds, nows, direction) {
    return olds.flatMap((old) => shortest(nows.map((now) => this.compareCall(old, now, direction))) ?? ['() is gone']);
  }

  compareCall(old, now, direction) {
    const { checker } = this;
    const [olds, nows] = [old.getParameters(), now.getParameters()];
    const compareParameter = (i) =>
      i < nows.length
        ? this.compare(checker.getParameterType(old, i), checker.getParameterType(now, i), OPPOSITE[direction])
        : [' is gone'];
    const isRequired = (parameter) => !checker.isOptionalParameter(parameter.valueDeclaration.resolve());
    const isDemanded = (parameter, i) => isRequired(parameter) && !(olds[i] && isRequired(olds[i]));
    return [
      ...olds.flatMap((before, i) => below(`(${before.name})`, compareParameter(i))),
      // A callback may ignore a new argument.
      ...(direction === 'given' ? nows.filter(isDemanded) : []).map(({ name }) => `(${name}) is now required`),
      ...below('()', this.compare(old.getReturnType(), now.getReturnType(), direction)),
    ];
  }

  show(type) {
    return this.checker.typeToString(type);
  }
}
