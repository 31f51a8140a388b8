export declare interface BakedProject extends Project {
    readonly polygonCount: number;
}
export declare interface BakeOptions extends WorkOptions {
    agents?: Readonly<Record<string, number>>;
}
export declare function bakeProject(project: Project, options?: BakeOptions): Promise<BakedProject>;
export declare type ImportRule = {
    part: 'layer' | 'tile' | 'intgrid' | 'entity';
    name: string;
} & ({
    treatAs: 'solid' | 'nothing';
} | {
    treatAs: 'area';
    area: string;
});
export declare class InputError extends Error {
    name: string;
}
export declare interface OpenOptions {
    rules?: readonly ImportRule[];
}
export declare function openProject(input: string, { rules }?: OpenOptions): Promise<Project>;
export declare interface PackOptions extends WorkOptions {
    indexBudget?: number;
}
export declare interface Project {
    readonly name: string;
    readonly sceneNames: readonly string[];
    readonly warnings: readonly string[];
}
export declare interface WorkOptions {
    threads?: number;
    onProgress?: (done: number, total: number) => void;
}
export declare function writePack(project: BakedProject, { threads, onProgress, indexBudget }?: PackOptions): Promise<Uint8Array>;
export { }
