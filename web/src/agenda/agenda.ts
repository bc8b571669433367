import { answer, api, token } from "../api/http";
import { onNews } from "../api/live";
import { Resource, useShared } from "../api/resource";
import type { AgendaItem, Schemas } from "../api/types";
import { withWords } from "../i18n/language";
import { address } from "../lib/router";
import { useStore } from "../lib/store";
import { isWaiting, latestTicket } from "../seating/ticket";
import { markLettersOnScreen, unread } from "../town/state";
import type { Line } from "../town/types";
import { addressOf, isKnown } from "./entries";

const SLOWLY_MS = 60_000;
const PARTIAL_MS = 10_000;
const AT_MOST_EVERY_MS = 2000;
/** One event is often news under several topics, and an answer costs a question to every service. */
const GATHER_MS = 200;
/** Everyone hears an announcement at once, and must not ask at once. */
const CROWD_MS = 10_000;

export interface Agenda extends Omit<Schemas["Agenda"], "items"> {
  items: AgendaItem[];
  /** Its words are the town's, which are fetched only when there is one to name. */
  achievementName?(key: string): string;
}

export async function loadAgenda(): Promise<Agenda> {
  await markLettersOnScreen();
  const { items, ...rest } = await answer(api.GET("/v1/me/agenda"));
  const townWords = items.some(({ kind }) => kind === "achievement")
    ? await withWords(import("../town/words"))
    : undefined;
  return { ...rest, items: items.filter(isKnown), achievementName: townWords?.achievementName };
}

/** No news tells that a clock has run out. */
function pollMs({ items, missing, now }: Agenda): number {
  const ends = items.filter((item) => item.until > now && !isOnScreen(item));
  const soonest = Math.min(...ends.map(({ until }) => until - now + 500));
  return Math.min(missing.length > 0 ? PARTIAL_MS : SLOWLY_MS, Math.max(soonest, AT_MOST_EVERY_MS));
}

/** All that the fair has to tell the signed-in player, whichever game or feature it comes from. */
export const agenda = new Resource(loadAgenda, { pollMs });

export const isOnScreen = (item: AgendaItem) =>
  `${location.pathname}/`.startsWith(`${addressOf(item)}/`) && item.kind !== "announcement";

/** Without what he has before his eyes, nor a wait that his ticket says is over. */
export function useElsewhere(): AgendaItem[] {
  useStore(address);
  const ticket = useShared(latestTicket).data;
  const isOver = ({ kind }: AgendaItem) => ["queue", "table"].includes(kind) && !isWaiting(ticket);
  return (useShared(agenda).data?.items ?? []).filter((item) => !isOnScreen(item) && !isOver(item));
}

export const useAwaiting = () => useElsewhere().filter((item) => item.awaits_you).length;

export function followAgenda(): void {
  const restart = () => {
    agenda.stop();
    if (token.value) agenda.start();
  };
  restart();
  token.subscribe(restart);

  let isDue = false;
  const soon = () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      if (token.value) void agenda.refresh();
    }, GATHER_MS);
  };
  onNews(
    ["agenda", "ticket", "table", "tournament", "achievement", "me", "mail", "friends", "marriage"],
    soon,
  );
  onNews(["line"], ({ body }) => {
    const scope = (body as Line | undefined)?.scope;
    if (scope === "private") soon();
    if (scope === "announcements") setTimeout(soon, Math.random() * CROWD_MS);
  });
  // Those at a table hear of its turns by its pushes alone, and reading a line is no news.
  address.subscribe(soon);
  let unreadLines = 0;
  unread.state.subscribe(({ data }) => {
    if (data && data.private < unreadLines) soon();
    unreadLines = data?.private ?? 0;
  });
}
