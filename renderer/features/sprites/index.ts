export { PosePreview } from './PosePreview.tsx';
export { SpriteSheetField } from './SpriteSheetField.tsx';
