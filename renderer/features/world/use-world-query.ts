import { useEffect, useState } from 'react';
import { useEditor } from '../../kernel/context.ts';
import type { Answer, Question } from '../../kernel/workers/query.ts';
import type { WorldQueries } from './queries/index.ts';

export interface QueryState<Value> {
  /** Null until the first answer, and while there is no question. */
  answer: Value | null;
  isBusy: boolean;
  error?: string;
}

const IDLE = { answer: null, isBusy: false };

/** Asks the background worker, and again whenever the question or the document changes. */
export function useWorldQuery<Name extends keyof WorldQueries>(
  name: Name,
  question: Question<WorldQueries[Name]> | null,
): QueryState<Answer<WorldQueries[Name]>> {
  const editor = useEditor();
  const [state, setState] = useState<QueryState<Answer<WorldQueries[Name]>>>(IDLE);
  // As text, an equal question is the same dependency.
  const text = JSON.stringify(question);
  useEffect(() => {
    setState(IDLE);
    return editor.workers.background.client<WorldQueries>().watch(name, {
      question: () => JSON.parse(text),
      onAnswer: (answer) => setState(({ isBusy }) => ({ answer, isBusy })),
      onError: (error) => setState({ ...IDLE, error }),
      onBusy: (isBusy) => setState((before) => (before.isBusy === isBusy ? before : { ...before, isBusy })),
    });
  }, [editor, name, text]);
  return state;
}
