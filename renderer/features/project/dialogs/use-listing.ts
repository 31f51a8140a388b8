import { useCallback, useEffect, useRef, useState } from 'react';
import type { FolderListing } from '../../../../core/protocol/calls.ts';
import { useEditor } from '../../../kernel/context.ts';
import { messageOf } from '../../../kernel/notices.ts';

/** Lists the folder `start`, and then each that `go` is given. A late answer for an earlier folder is ignored. */
export function useListing(start: string | undefined) {
  const { host } = useEditor();
  const [listing, setListing] = useState<FolderListing | null>(null);
  const [error, setError] = useState('');
  /** The folder that was asked for last, if it could not be listed. */
  const [failed, setFailed] = useState<string>();
  const latest = useRef<Promise<FolderListing | null>>(null);
  const go = useCallback(
    (path?: string) => {
      setError('');
      setFailed(undefined);
      const request: Promise<FolderListing | null> = host.listFolder(path).then(
        (found) => {
          if (request === latest.current) setListing(found);
          return found;
        },
        (error) => {
          if (request !== latest.current) return null;
          setError(messageOf(error));
          setFailed(path);
          return null;
        },
      );
      latest.current = request;
    },
    [host],
  );
  useEffect(() => go(start), [go, start]);
  return { listing, failed, error, setError, go, asked: () => latest.current };
}
