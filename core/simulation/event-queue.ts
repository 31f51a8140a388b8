import { checkFunction } from '../arguments.ts';

/** Holds events back until the end of a step, so that no listener runs while the NPCs are half moved. */
export class EventQueue<Event> {
  private waiting: Event[] = [];
  private readonly listeners = new Set<(event: Event) => void>();

  push(event: Event): void {
    this.waiting.push(event);
  }

  /** Returns a function that unsubscribes. */
  listen(listener: (event: Event) => void): () => void {
    checkFunction(listener, 'A listener');
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** If a listener throws, the events after that one wait for the next delivery. */
  deliver(): void {
    const due = this.waiting.splice(0);
    let delivered = 0;
    try {
      for (const event of due) {
        delivered++;
        for (const listener of this.listeners) listener(event);
      }
    } finally {
      if (delivered < due.length) this.waiting = due.slice(delivered).concat(this.waiting);
    }
  }
}
