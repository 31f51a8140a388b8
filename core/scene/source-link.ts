/** Where an imported scene or tileset came from. */
export interface SourceLink {
  /** Its file. For a tileset that Tiled maps embed, their folder. Absolute while a project is open. */
  path: string;
  /** Which one it is, where the path has several: an LDtk level's iid, or a tileset's name. */
  part?: string;
  /** What was last taken from there, packed. An update compares both sides with it. */
  base?: string;
}
