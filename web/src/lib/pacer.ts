import { Store } from "./store";

export interface Frame<T> {
  value: T;
  /** How long the frame stays before the next may replace it, in milliseconds. */
  hold: number;
}

/** A hidden tab's timers crawl. Past this many waiting frames, nobody wants to watch them all. */
const LONGEST_QUEUE = 16;

/** Shows frames one after another, at a pace that a person can follow. */
export class Pacer<T> {
  readonly shown: Store<T>;
  private queue: Frame<T>[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(first: T) {
    this.shown = new Store(first);
  }

  add(frames: Frame<T>[]): void {
    this.queue.push(...frames);
    if (this.queue.length > LONGEST_QUEUE) this.skip();
    else if (this.timer === undefined) this.advance();
  }

  /** Jumps to the newest frame. */
  skip(): void {
    this.snapTo(this.queue.at(-1)?.value ?? this.shown.value);
  }

  snapTo(value: T): void {
    this.stop();
    this.shown.set(value);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queue = [];
  }

  private advance(): void {
    const frame = this.queue.shift();
    this.timer = frame && setTimeout(() => this.advance(), frame.hold);
    if (frame) this.shown.set(frame.value);
  }
}
