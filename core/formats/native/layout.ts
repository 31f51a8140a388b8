// Where things lie in a project folder.

export const PROJECT_FILE = 'project.polku';
export const SCENES_FOLDER = 'scenes';
/** The record of what was last taken from imported maps. */
export const SOURCES_FOLDER = 'sources';
export const IMAGES_FOLDER = 'images';
/** Polku's own working files, which belong in no repository. */
export const PRIVATE_FOLDER = '.polku';
export const STAGING_FOLDER = `${PRIVATE_FOLDER}/staged`;
export const MANIFEST_FILE = `${PRIVATE_FOLDER}/commit.json`;
