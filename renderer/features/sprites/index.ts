export { SpriteSheetField } from './SpriteSheetField.tsx';
