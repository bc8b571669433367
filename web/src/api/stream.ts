import { Store } from "../lib/store";
import { isPassing, Refused } from "./refused";
import { backoff, newId } from "./retry";
import type { Match } from "./types";

export type Topic =
  | "ticket"
  | "table"
  | "wallet"
  | "me"
  | "town"
  | "line"
  | "erased"
  | "shout"
  | "mail"
  | "friends"
  | "marriage"
  | "achievement"
  | "tournament"
  | "agenda"
  | "sanction"
  | "ardoise";

export interface News {
  topic: Topic;
  id: string;
  /** The thing itself, for the topics that carry it. */
  body: unknown;
}

type ServerFrame =
  | { type: "welcome"; heartbeat_ms: number }
  | { type: "reply"; ref: number; match: Match }
  | { type: "problem"; ref: number | null; problem: unknown }
  | { type: "push"; match_id: string; seq: number; match: Match | null }
  | { type: "heartbeat"; seqs: Record<string, number> }
  | ({ type: "news" } & News);

export interface Watcher {
  /** `isNext` is false when steps may have been missed, so the screen should not animate. */
  onMatch(match: Match, isNext: boolean): void;
  onRefused(refused: Refused): void;
}

interface Request {
  frame: { type: "watch" | "command"; match_id: string; id?: string; command?: unknown };
  /** The last step that we had seen when a fetch was sent. */
  after?: number | null;
  failures: number;
  done(): void;
  refuse(refused: Refused): void;
}

export interface StreamOptions {
  open(): Pick<WebSocket, "send" | "close" | "onopen" | "onmessage" | "onclose">;
  token: string;
  onNews(news: News): void;
  onSessionEnded(): void;
}

const NO_SESSION = 4401;
/** A gateway is stopping. The player hears of it only if no other takes him at the first try. */
const HANDED_ON = 1012;
const WELCOME_WITHIN_MS = 10_000;

/** The WebSocket of one session. It reconnects, watches again and repeats commands by itself. */
export class Stream {
  readonly status = new Store<"connecting" | "open" | "reconnecting">("connecting");
  /** The socket is open, but the service behind it cannot answer yet. */
  readonly stalled = new Store(false);
  /** Why the server turned the latest socket away, if it said. */
  readonly turnedAway = new Store<Refused | null>(null);
  private socket: ReturnType<StreamOptions["open"]> | undefined;
  private readonly watches = new Map<string, { watcher: Watcher; seq: number | null }>();
  private readonly unanswered = new Map<number, Request>();
  private lastRef = 0;
  private failures = 0;
  private patienceMs = WELCOME_WITHIN_MS;
  private heardAt = 0;
  /** Waits for the next frame while there is a socket, and for the next try while there is none. */
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly options: StreamOptions) {
    this.connect();
  }

  watch(matchId: string, watcher: Watcher): () => void {
    this.watches.set(matchId, { watcher, seq: null });
    this.refetch(matchId);
    return () => {
      if (this.watches.get(matchId)?.watcher !== watcher) return;
      this.watches.delete(matchId);
      for (const ref of this.openFetches(matchId)) this.unanswered.delete(ref);
      this.stalled.set(false);
      this.send({ type: "unwatch", match_id: matchId });
    };
  }

  /** Settles once the command is committed or refused, however many connections that takes. */
  command(matchId: string, command: unknown): Promise<void> {
    return new Promise((done, refuse) => {
      const frame = { type: "command", match_id: matchId, id: newId(), command } as const;
      this.ask({ frame, failures: 0, done, refuse });
    });
  }

  /** For when the device wakes or regains its network: timers slept, and the socket may be dead. */
  wake(): void {
    if (!this.socket || Date.now() - this.heardAt > this.patienceMs) {
      this.lose();
      this.connect();
    } else for (const matchId of this.watches.keys()) this.refetch(matchId);
  }

  close(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private connect(): void {
    const socket = this.options.open();
    this.socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token: this.options.token }));
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = (event) => {
      if (event.code === HANDED_ON && this.status.value === "open") return this.lose("connecting");
      if (event.code !== NO_SESSION) return this.lose();
      this.close();
      this.options.onSessionEnded();
    };
    this.patienceMs = WELCOME_WITHIN_MS;
    this.expectFrame();
  }

  private lose(status: "connecting" | "reconnecting" = "reconnecting"): void {
    this.close();
    this.status.set(status);
    this.timer = setTimeout(() => this.connect(), backoff(this.failures++));
  }

  private expectFrame(): void {
    clearTimeout(this.timer);
    this.heardAt = Date.now();
    this.timer = setTimeout(() => this.lose(), this.patienceMs);
  }

  private receive(frame: ServerFrame): void {
    if (frame.type === "welcome") this.patienceMs = frame.heartbeat_ms * 2.5;
    this.expectFrame();
    switch (frame.type) {
      case "welcome":
        this.resume();
        break;
      case "reply":
        this.settle(frame.ref, frame.match);
        break;
      case "problem":
        this.fail(frame.ref, Refused.from(frame.problem));
        break;
      case "push":
        this.follow(frame.match_id, frame.seq, frame.match);
        break;
      case "heartbeat":
        // Only a connection that lasted resets the delay, or a flapping server would be hammered.
        this.failures = 0;
        for (const [matchId, seq] of Object.entries(frame.seqs)) this.follow(matchId, seq, null);
        break;
      case "news":
        this.options.onNews(frame);
        break;
    }
  }

  private resume(): void {
    const commands = [...this.unanswered].filter(([, { frame }]) => frame.type === "command");
    this.unanswered.clear();
    this.turnedAway.set(null);
    this.status.set("open");
    for (const matchId of this.watches.keys()) this.refetch(matchId);
    for (const [, request] of commands) this.ask(request);
  }

  private follow(matchId: string, seq: number, match: Match | null): void {
    const known = this.watches.get(matchId)?.seq;
    if (known === undefined || (known !== null && seq <= known)) return;
    if (match && (known === null || seq === known + 1)) this.deliver(match);
    else this.refetch(matchId);
  }

  private deliver(match: Match): void {
    const watch = this.watches.get(match.match_id);
    if (!watch || (watch.seq !== null && match.seq <= watch.seq)) return;
    const isNext = watch.seq === match.seq - 1;
    watch.seq = match.seq;
    watch.watcher.onMatch(match, isNext);
  }

  private openFetches(matchId: string): number[] {
    return [...this.unanswered]
      .filter(([, { frame }]) => frame.type === "watch" && frame.match_id === matchId)
      .map(([ref]) => ref);
  }

  private refetch(matchId: string): void {
    // An earlier fetch may have read the match before the step that we are missing.
    for (const ref of this.openFetches(matchId)) this.unanswered.delete(ref);
    this.ask({
      frame: { type: "watch", match_id: matchId },
      after: this.watches.get(matchId)?.seq ?? null,
      failures: 0,
      done: () => {},
      refuse: (refused) => this.watches.get(matchId)?.watcher.onRefused(refused),
    });
  }

  private ask(request: Request): void {
    const ref = ++this.lastRef;
    this.unanswered.set(ref, request);
    this.send({ ...request.frame, ref });
  }

  private settle(ref: number, match: Match): void {
    const watch = this.watches.get(match.match_id);
    // Only a restored backup is behind what we saw before we asked.
    if (watch && match.seq < (this.unanswered.get(ref)?.after ?? 0)) watch.seq = null;
    this.deliver(match);
    this.unanswered.get(ref)?.done();
    this.unanswered.delete(ref);
    this.stalled.set(false);
  }

  private fail(ref: number | null, refused: Refused): void {
    const request = ref === null ? undefined : this.unanswered.get(ref);
    if (this.status.value !== "open") this.turnedAway.set(refused);
    if (ref === null || !request) return;
    this.stalled.set(isPassing(refused));
    if (!isPassing(refused)) {
      this.unanswered.delete(ref);
      request.refuse(refused);
      return;
    }
    setTimeout(
      () => {
        if (this.unanswered.delete(ref)) this.ask(request);
      },
      backoff(request.failures++),
    );
  }

  private send(frame: object): void {
    if (this.status.value === "open") this.socket?.send(JSON.stringify(frame));
  }
}
