/** Where an imported scene or tileset came from. */
export interface SourceLink {
  /** Its file. For a tileset that Tiled maps embed, their folder. Absolute while a project is open. */
  path: string;
  /** Which one it is, where the path has several: an LDtk level's iid, or a tileset's name. */
  part?: string;
}

/** A scene or a tileset as its source last gave it. It stays when the element is deleted in Polku. */
export interface SourceBase extends SourceLink {
  /** The element's id in the project. */
  id: number;
  /** Its name in the source. */
  name: string;
  /** The element, compressed. */
  content: string;
}

export interface SourceImage {
  /** Its `ImageRef.path` in the project. */
  name: string;
  /** Its file. An embedded or generated image has none. */
  path?: string;
  digest: string;
}

/** What a project last took from its sources. An update compares both sides with it. */
export interface SourceRecord {
  /** The digest of the rules that were used. */
  rules: string;
  /** The digest of each file that was read, by its path. It is empty for a missing file. */
  files: Record<string, string>;
  images: SourceImage[];
  /** The area types and other settings that the sources gave, compressed. */
  settings?: string;
  scenes: SourceBase[];
  tilesets: SourceBase[];
}
