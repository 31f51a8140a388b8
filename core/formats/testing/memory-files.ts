import { fileNameOf, folderOf, normalizePath } from '../paths.ts';
import { encodeText } from '../text.ts';

/** A FileSource over `{ path: content }`. Content is bytes, text, or a value to be written as JSON. */
export function memoryFiles(contents) {
  const toBytes = (content) =>
    content instanceof Uint8Array
      ? content
      : encodeText(typeof content === 'string' ? content : JSON.stringify(content, null, 1));
  const files = new Map(Object.entries(contents).map(([path, content]) => [normalizePath(path), toBytes(content)]));
  return {
    read: (path) => files.get(normalizePath(path)) ?? null,
    list(folder) {
      const names = new Set();
      for (let path of files.keys()) {
        for (; fileNameOf(path); path = folderOf(path)) {
          if (folderOf(path) === normalizePath(folder)) names.add(fileNameOf(path));
        }
      }
      return [...names];
    },
  };
}
