import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { backoff } from "./retry";
import { Stream } from "./stream";

const HEARTBEAT_MS = 2000;
const MATCH = "filya-1";

class Wire {
  sent: Record<string, unknown>[] = [];
  closed = false;
  onopen: ((event: Event) => void) | null = null;
  onmessage: ((event: MessageEvent) => void) | null = null;
  onclose: ((event: CloseEvent) => void) | null = null;

  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.closed = true;
  }
  says(frame: object) {
    this.onmessage?.({ data: JSON.stringify(frame) } as MessageEvent);
  }
  welcomes() {
    this.onopen?.({} as Event);
    this.says({ type: "welcome", heartbeat_ms: HEARTBEAT_MS });
  }
  drops(code = 1006) {
    this.onclose?.({ code } as CloseEvent);
  }
  all(type: string) {
    return this.sent.filter((frame) => frame.type === type);
  }
  replies(seq: number) {
    this.says({ type: "reply", ref: this.sent.at(-1)?.ref, match: { match_id: MATCH, seq } });
  }
  refuses(reason: string) {
    this.says({ type: "problem", ref: this.sent.at(-1)?.ref, problem: { reason, params: {} } });
  }
  pushes(seq: number) {
    this.says({ type: "push", match_id: MATCH, seq, match: { match_id: MATCH, seq } });
  }
}

/** A stream that watches one match and has seen its step 5. */
function watching() {
  const wires: Wire[] = [];
  const wire = () => wires.at(-1) as Wire;
  const seen: [seq: number, isNext: boolean][] = [];
  const onSessionEnded = vi.fn();
  const open = () => {
    wires.push(new Wire());
    return wire();
  };
  const stream = new Stream({ open, token: "secret", onNews: () => {}, onSessionEnded });
  const onMatch = (match: { seq: number }, isNext: boolean) => seen.push([match.seq, isNext]);
  stream.watch(MATCH, { onMatch, onRefused: () => {} });
  wire().welcomes();
  wire().replies(5);
  return { stream, wires, wire, seen, onSessionEnded };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("the token goes in the first frame, and nothing is sent before the welcome", () => {
  expect(watching().wire().sent).toEqual([
    { type: "hello", token: "secret" },
    { type: "watch", match_id: MATCH, ref: expect.any(Number) },
  ]);
});

test("each step is delivered once, however often it arrives", () => {
  const { wire, seen } = watching();
  wire().pushes(6);
  wire().replies(6);
  wire().pushes(5);
  expect(seen).toEqual([
    [5, false],
    [6, true],
  ]);
});

test("a gap in the pushes fetches the view, which is shown as a jump", () => {
  const { wire, seen } = watching();
  wire().pushes(8);
  expect(wire().all("watch")).toHaveLength(2);
  wire().replies(8);
  expect(seen).toEqual([
    [5, false],
    [8, false],
  ]);
});

test("a heartbeat fetches the view only when it is ahead", () => {
  const { wire } = watching();
  wire().says({ type: "heartbeat", seqs: { [MATCH]: 5 } });
  expect(wire().all("watch")).toHaveLength(1);
  wire().says({ type: "heartbeat", seqs: { [MATCH]: 6 } });
  expect(wire().all("watch")).toHaveLength(2);
});

test("a push too large to carry its view fetches it", () => {
  const { wire } = watching();
  wire().says({ type: "push", match_id: MATCH, seq: 6, match: null });
  expect(wire().all("watch")).toHaveLength(2);
});

test("after a drop the match is watched again and an unanswered command keeps its id", async () => {
  const { stream, wire } = watching();
  const done = stream.command(MATCH, { type: "play", card: "QC" });
  const [first] = wire().all("command");
  wire().drops();
  expect(stream.status.value).toBe("reconnecting");
  vi.advanceTimersToNextTimer();
  wire().welcomes();
  expect(wire().sent.map((frame) => frame.type)).toEqual(["hello", "watch", "command"]);
  expect(wire().all("command")).toEqual([{ ...first, ref: expect.any(Number) }]);
  wire().replies(6);
  await expect(done).resolves.toBeUndefined();
});

test("a stopping gateway goes unmentioned unless no other answers", () => {
  const { stream, wire } = watching();
  wire().drops(1012);
  expect(stream.status.value).toBe("connecting");
  vi.advanceTimersToNextTimer();
  wire().drops(1012);
  expect(stream.status.value).toBe("reconnecting");
});

test("a command that met an outage is repeated under its id, and a refused one is not", async () => {
  const { stream, wire } = watching();
  const done = stream.command(MATCH, { type: "play", card: "QC" });
  wire().refuses("UNAVAILABLE");
  expect(stream.stalled.value).toBe(true);
  vi.advanceTimersByTime(HEARTBEAT_MS);
  wire().refuses("NOT_YOUR_TURN");
  await expect(done).rejects.toMatchObject({ reason: "NOT_YOUR_TURN" });
  vi.advanceTimersByTime(HEARTBEAT_MS);
  const [first, ...repeats] = wire().all("command");
  expect(repeats.map((frame) => frame.id)).toEqual([first?.id]);
  expect(stream.stalled.value).toBe(false);
});

test("one missed heartbeat is borne, and two end the connection", () => {
  const { wires } = watching();
  vi.advanceTimersByTime(2 * HEARTBEAT_MS - 1);
  expect(wires.map((wire) => wire.closed)).toEqual([false]);
  vi.advanceTimersByTime(HEARTBEAT_MS);
  expect(wires.map((wire) => wire.closed)).toEqual([true, false]);
});

test("a phone that wakes after a long sleep reconnects at once, and after a short one refreshes", () => {
  const { stream, wire, wires } = watching();
  stream.wake();
  expect([wires.length, wire().all("watch").length]).toEqual([1, 2]);
  vi.setSystemTime(Date.now() + 60_000);
  stream.wake();
  expect(wires.map((each) => each.closed)).toEqual([true, false]);
});

test("the reason for turning a socket away is kept until one is welcomed", () => {
  const { stream, wire } = watching();
  wire().drops();
  vi.advanceTimersToNextTimer();
  wire().says({ type: "problem", ref: null, problem: { reason: "TOO_MANY_SOCKETS" } });
  wire().drops(4429);
  vi.advanceTimersToNextTimer();
  expect(stream.turnedAway.value?.reason).toBe("TOO_MANY_SOCKETS");
  wire().welcomes();
  expect(stream.turnedAway.value).toBeNull();
});

test("an ended session is not reconnected", () => {
  const { wire, wires, onSessionEnded } = watching();
  wire().drops(4401);
  vi.advanceTimersByTime(60_000);
  expect(wires).toHaveLength(1);
  expect(onSessionEnded).toHaveBeenCalledOnce();
});

test("the delay before each new try grows, up to ten seconds, and differs between clients", () => {
  const { wire } = watching();
  const delays = Array.from({ length: 9 }, () => {
    const droppedAt = Date.now();
    wire().drops();
    vi.advanceTimersToNextTimer();
    return Date.now() - droppedAt;
  });
  expect(delays[0]).toBeLessThanOrEqual(400);
  expect(delays[8]).toBeGreaterThanOrEqual(5000);
  expect(Math.max(...delays)).toBeLessThanOrEqual(10_000);
  expect(backoff(3)).not.toBe(backoff(3));
});

test("a match that a restored backup has taken back is shown as it stands, and followed", () => {
  const { wire, seen } = watching();
  wire().drops();
  vi.advanceTimersToNextTimer();
  wire().welcomes();
  wire().replies(3);
  wire().pushes(4);
  expect(seen.slice(1)).toEqual([
    [3, false],
    [4, true],
  ]);
});

test("a fetch that a push overtook takes nothing back", () => {
  const { stream, wire, seen } = watching();
  stream.wake();
  wire().pushes(6);
  wire().replies(5);
  expect(seen.slice(1)).toEqual([[6, true]]);
});
