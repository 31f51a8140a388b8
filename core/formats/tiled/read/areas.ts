import type { ImportContext } from '../../importing/context.ts';
import type { ConventionReader } from '../conventions.ts';

/** Finds area types by name, and sets their costs as the map gives them. */
export class AreaReader {
  private readonly context: ImportContext;
  private readonly costsGiven = new Map<number, number>();

  constructor(context: ImportContext) {
    this.context = context;
  }

  /** The id of the area type that the `area` property names, or else `fallback` does. */
  read(conventions: ConventionReader, fallback?: string): number | undefined {
    const name = conventions.name('area') ?? fallback;
    if (name === undefined) return undefined;
    const id = this.context.areaId(name);
    const cost = conventions.amount('cost');
    if (cost !== undefined) this.setCost(id, name, cost);
    return id;
  }

  nameOf(id: number | undefined): string | undefined {
    return this.context.project.areaTypes.find((areaType) => areaType.id === id)?.name;
  }

  private setCost(id: number, name: string, cost: number): void {
    const earlier = this.costsGiven.get(id);
    if (earlier === cost) return;
    if (earlier !== undefined) {
      this.context.warn(`The area type "${name}" is given the costs ${earlier} and ${cost}. The later one holds.`);
    }
    this.costsGiven.set(id, cost);
    const { project } = this.context;
    const areaTypes = project.areaTypes.map((areaType) => (areaType.id === id ? { ...areaType, cost } : areaType));
    this.context.project = { ...project, areaTypes };
  }
}
