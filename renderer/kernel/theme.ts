import type { Editor } from './editor.ts';

export function currentTheme({ preferences }: Editor): 'dark' | 'light' {
  return preferences.getState().theme === 'light' ? 'light' : 'dark';
}

export function followTheme(editor: Editor): void {
  const { dataset } = document.documentElement;
  const apply = () => {
    if (dataset.theme !== currentTheme(editor)) dataset.theme = currentTheme(editor);
  };
  editor.preferences.subscribe(apply);
  apply();
}
