export { askForRules } from './ask-for-rules.tsx';
