import type { Match } from "../../../api/types";
import { Pacer } from "../../../lib/pacer";
import type { Card } from "../cards/deck";
import { framesBetween, type Scene } from "../table/scene";
import type { Command, View } from "../types";

/** A scene, with what the server said about it. */
export interface Moment {
  scene: Scene;
  legal: Card[];
  /** True only once the last trick has been seen to go. */
  finished: boolean;
  /** The server's time less this device's. */
  clockOffset: number;
  seedDigest: string;
  seed: string;
}

/** Turns the server's steps, which come as fast as bots think, into moments a person can follow. */
export class Presenter {
  readonly pacer = new Pacer<Moment | null>(null);
  private latest: View | undefined;

  receive(match: Match, isNext: boolean): void {
    const view = match.view as View;
    const legal = (match.legal as Command[]).flatMap((each) =>
      each.type === "play" ? each.card : [],
    );
    const clockOffset = match.now - Date.now();
    const moment = (scene: Scene): Moment => ({
      scene,
      legal,
      finished: match.finished && !scene.taken,
      clockOffset,
      seedDigest: match.seed_digest,
      seed: match.seed,
    });
    const frames = isNext && this.latest ? framesBetween(this.latest, view) : null;
    this.latest = view;
    if (frames) this.pacer.add(frames.map(({ value, hold }) => ({ value: moment(value), hold })));
    else this.pacer.snapTo(moment({ ...view, still: true }));
  }
}
