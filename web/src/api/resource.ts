import { useEffect, useMemo } from "preact/hooks";
import { Store, useStore } from "../lib/store";
import { onNews } from "./live";
import { isPassing } from "./refused";
import type { Topic } from "./stream";

export interface Fetched<T> {
  data?: T;
  error?: unknown;
}

interface Freshness<T> {
  news?: Topic[];
  /** How long to wait before fetching again, or null to rest. */
  pollMs?: (data: T) => number | null;
}

const RETRY_MS = 5000;

/** Something fetched from the server, and kept fresh by its news and by polling. */
export class Resource<T> {
  readonly state = new Store<Fetched<T>>({});
  /** Fetches and writes are numbered, so that a slow answer cannot overwrite a newer one. */
  private started = 0;
  private shown = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private stopListening: (() => void) | undefined;

  constructor(
    private readonly load: () => Promise<T>,
    private readonly freshness: Freshness<T> = {},
  ) {}

  start(): void {
    this.stopListening = onNews(this.freshness.news ?? [], this.refresh);
    void this.refresh();
  }

  stop(): void {
    this.stopListening?.();
    this.stopListening = undefined;
    this.show(++this.started, {}, null);
  }

  set(data: T, version = ++this.started): void {
    this.show(version, { data }, this.freshness.pollMs?.(data) ?? null);
  }

  /** Shows a write's result. If a fetch overlapped it, either may be the newer: fetches again. */
  async update(write: () => T | Promise<T>): Promise<void> {
    const settled = this.shown;
    const data = await write();
    const overlapped = this.started !== settled;
    this.set(data);
    if (overlapped && this.stopListening) void this.refresh();
  }

  refresh = async (): Promise<void> => {
    const version = ++this.started;
    try {
      this.set(await this.load(), version);
    } catch (error) {
      if (isPassing(error)) this.show(version, { data: this.state.value.data, error }, RETRY_MS);
      else this.show(version, { error }, null);
    }
  };

  private show(version: number, state: Fetched<T>, refreshInMs: number | null): void {
    if (version < this.shown) return;
    this.shown = version;
    clearTimeout(this.timer);
    if (refreshInMs !== null && this.stopListening)
      this.timer = setTimeout(this.refresh, refreshInMs);
    this.state.set(state);
  }
}

export type Loaded<T> = Fetched<T> & { refresh(): Promise<void> };

export function useShared<T>(resource: Resource<T>): Loaded<T> {
  return { ...useStore(resource.state), refresh: resource.refresh };
}

/** A resource that lives as long as its component, and starts afresh when `key` changes. */
export function useResource<T>(
  key: string,
  load: () => Promise<T>,
  freshness?: Freshness<T>,
): Loaded<T> {
  const resource = useMemo(() => new Resource(load, freshness), [key]);
  useEffect(() => {
    resource.start();
    return () => resource.stop();
  }, [resource]);
  return useShared(resource);
}
