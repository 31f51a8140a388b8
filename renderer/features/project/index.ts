import type { Feature } from '../../kernel/feature.ts';
import { fileCommands } from './commands.ts';
import { followDisk } from './disk-changes.ts';
import { followImageSizes } from './image-sizes.ts';
import { loadImagesOfShownScene } from './load-images.ts';
import { ProjectActivity } from './ProjectActivity.tsx';
import { keepRecovery } from './recovery.ts';

export { askForImage, bringImage, choosePicture } from './choose-picture.ts';
export { askAndDiscard, beginWith, openNew, openPath, openSample, restore } from './open.ts';
export { askAboutUnsaved } from './save.ts';

export const projectFeature: Feature = {
  commands: fileCommands,
  widgets: [{ id: 'activity', location: 'status-bar', order: 10, Content: ProjectActivity }],
  start(editor) {
    followDisk(editor);
    followImageSizes(editor);
    keepRecovery(editor);
    loadImagesOfShownScene(editor);
  },
};
