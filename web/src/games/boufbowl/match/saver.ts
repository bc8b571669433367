import { Store } from "../../../lib/store";

/** Sends drafts one at a time. Of those made meanwhile, only the newest follows. */
export class Saver<T> {
  /** The newest draft, for as long as the server has not answered it. */
  readonly unsaved = new Store<T | null>(null);

  constructor(
    private readonly send: (draft: T) => Promise<void>,
    private readonly refused: (error: unknown) => void,
  ) {}

  save(draft: T): void {
    const isIdle = this.unsaved.value === null;
    this.unsaved.set(draft);
    if (isIdle) void this.flush(draft);
  }

  private async flush(draft: T): Promise<void> {
    await this.send(draft).catch(this.refused);
    const newest = this.unsaved.value;
    if (newest === draft || newest === null) this.unsaved.set(null);
    else void this.flush(newest);
  }
}
