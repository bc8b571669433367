import { oneOf, saved } from "../../../lib/saved";
import { Store } from "../../../lib/store";
import { prefersStillness } from "../../../ui/motion";
import type { Played } from "../types";
import { endOf, startOf } from "./frames";

export const SPEEDS = ["1", "2", "4", "0.5"] as const;
export const speed = saved("boufbowl.speed", oneOf(SPEEDS, "1"));

/** In steps: how long a turn's last picture stays. */
const REST = 7;
const TOUCHDOWN_REST = 20;

export interface Showing {
  played: Played;
  playing: boolean;
}

/** Plays a match's turns one after the other. */
export class Projector {
  /** Null while the screen shows the present. */
  readonly showing = new Store<Showing | null>(null);
  /** Apart from `showing`, because it changes at each frame. */
  readonly time = new Store(0);
  turns: Played[] = [];
  private frame = 0;

  /** A replay `stays` on its last picture, where a match goes back to the present. */
  constructor(
    readonly stepMs: number,
    private readonly stays: boolean,
  ) {}

  /** From its start; or, for someone who wants no motion, its last picture. */
  open(played: Played): void {
    if (prefersStillness()) this.seek(played, endOf(played.turn));
    else this.play(played, startOf(played.turn));
  }

  seek(played: Played, time: number): void {
    cancelAnimationFrame(this.frame);
    this.time.set(time);
    this.showing.set({ played, playing: false });
  }

  play(played: Played, from: number): void {
    this.seek(played, from);
    this.showing.set({ played, playing: true });
    const { turn } = played;
    const end = endOf(turn) + (turn.touchdown === null ? REST : TOUCHDOWN_REST);
    let last = performance.now();
    const tick = (now: number) => {
      const time = this.time.value + (Math.max(now - last, 0) * Number(speed.value)) / this.stepMs;
      last = now;
      if (time >= end) return this.finish(played);
      this.time.set(time);
      this.frame = requestAnimationFrame(tick);
    };
    this.frame = requestAnimationFrame(tick);
  }

  close(): void {
    cancelAnimationFrame(this.frame);
    this.showing.set(null);
  }

  beside({ turn }: Played, offset: number): Played | undefined {
    return this.turns.find((other) => other.turn.number === turn.number + offset);
  }

  private finish(played: Played): void {
    const next = this.beside(played, 1);
    if (next) this.play(next, startOf(next.turn));
    else if (this.stays) this.seek(played, endOf(played.turn));
    else this.close();
  }
}
