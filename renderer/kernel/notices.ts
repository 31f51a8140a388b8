import { createStore } from 'zustand/vanilla';

export interface Notice {
  id: number;
  tone: 'success' | 'warning' | 'error';
  title: string;
  details: readonly string[];
}

const MAX_NOTICES = 4;
const MAX_LOGGED = 200;

export type Notices = ReturnType<typeof createNotices>;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What the editor has to tell the user. The window shows `notices` as toasts, and keeps them in `log`. */
export function createNotices() {
  const store = createStore<{ notices: Notice[]; log: Notice[] }>()(() => ({ notices: [], log: [] }));
  let lastId = 0;
  const show = (tone: Notice['tone'], title: string, details: readonly string[] = []) =>
    store.setState(({ notices, log }) => {
      const others = notices.filter((notice) => notice.title !== title).slice(1 - MAX_NOTICES);
      const added = { id: ++lastId, tone, title, details };
      return { notices: [...others, added], log: [...log.slice(1 - MAX_LOGGED), added] };
    });
  return {
    ...store,
    show,
    fail: (title: string, error: unknown) => show('error', title, [messageOf(error)]),
    /** Takes away the toast of a fault that is over. The log keeps it. */
    withdraw(title: string): void {
      const { notices } = store.getState();
      const others = notices.filter((each) => each.title !== title);
      if (others.length < notices.length) store.setState({ notices: others });
    },
    dismiss: (id: number) => store.setState(({ notices }) => ({ notices: notices.filter((each) => each.id !== id) })),
  };
}
