import { answer, api } from "../api/http";
import { type Params, Refused } from "../api/refused";
import { Resource } from "../api/resource";
import type { Ticket } from "../api/types";
import { matchAddress } from "../games/addresses";
import { address, navigate } from "../lib/router";
import { tournamentAddress } from "../tournaments/address";
import { playSound } from "../ui/sound";

export const isWaiting = (ticket: Ticket | null | undefined) =>
  ticket?.state === "waiting" || ticket?.state === "seating";

const AGAINST_A_BOT = ["bot", "npc", "guided", "easy", "hard"];

const isPlayedAlone = ({ mode }: Ticket) => mode.split("_").some((w) => AGAINST_A_BOT.includes(w));

export const latestTicket = new Resource<Ticket | null>(
  async () => (await answer(api.GET("/v1/me/ticket"))).ticket ?? null,
  // The end of a match is news of its table.
  { news: ["ticket", "table"], pollMs: (ticket) => (isWaiting(ticket) ? 2000 : 20_000) },
);

/** The page that shows a live ticket: its match, its table or its queue. */
export function ticketAddress(ticket: Ticket): string {
  if (ticket.match_id) return matchAddress(ticket.match_id);
  if (ticket.tournament_id) return tournamentAddress(ticket.tournament_id);
  const atTable = ticket.table_id && !isPlayedAlone(ticket);
  return `/${ticket.game}/${atTable ? `tables/${ticket.table_id}` : "waiting"}`;
}

function goToMatch(ticket: Ticket): void {
  const wasWaitingRoom = /\/(waiting|tables\/)/.test(address.value);
  navigate(matchAddress(ticket.match_id), { replace: wasWaitingRoom });
}

/** The clock runs, so a player who gets his seat is taken to it. A knockout seats him unasked. */
export function followSeating(): void {
  let previous: Ticket | null | undefined;
  latestTicket.state.subscribe(({ data: ticket }) => {
    const isCalled =
      previous !== undefined && ticket?.tournament_id && ticket.ticket_id !== previous?.ticket_id;
    if (ticket?.state === "seated" && (isWaiting(previous) || isCalled)) {
      playSound("turn");
      goToMatch(ticket);
    }
    previous = ticket;
  });
}

export function holdTicket(ticket: Ticket): Ticket {
  latestTicket.set(ticket);
  if (ticket.state === "seated") goToMatch(ticket);
  // News of the seating may have overtaken this answer.
  else void latestTicket.refresh();
  return ticket;
}

interface Wish {
  mode?: string;
  table_id?: string;
  seat?: number;
}

export async function askForSeat(game: string, body: Wish): Promise<Ticket> {
  return holdTicket(
    await answer(api.POST("/v1/{game}/tickets", { params: { path: { game } }, body })),
  );
}

export async function joinQueue(game: string, mode: string): Promise<void> {
  const ticket = await askForSeat(game, { mode });
  if (isWaiting(ticket)) navigate(ticketAddress(ticket));
}

/** `first` is done before he leaves the page, which can then still show its refusal. */
export async function openTable(
  game: string,
  mode: string,
  first?: (tableId: string) => Promise<unknown>,
): Promise<void> {
  const call = api.POST("/v1/{game}/tables", { params: { path: { game } }, body: { mode } });
  const ticket = holdTicket(await answer(call));
  await first?.(ticket.table_id);
  navigate(ticketAddress(ticket));
}

export async function cancelTicket({ ticket_id }: Ticket): Promise<void> {
  holdTicket(
    await answer(api.DELETE("/v1/tickets/{ticket_id}", { params: { path: { ticket_id } } })),
  );
}

export async function leaveTable(table_id: string): Promise<void> {
  await answer(api.DELETE("/v1/tables/{table_id}/seat", { params: { path: { table_id } } }));
  await latestTicket.refresh();
}

export function refusalOf(ticket: Ticket): Refused | undefined {
  if (ticket.state !== "refused") return undefined;
  return new Refused(ticket.refusal, (ticket.refusal_params ?? {}) as Params);
}

/** The address of the match or the wait for which he was refused another seat, if he was. */
export function engagementOf(error: unknown): string | undefined {
  if (!(error instanceof Refused)) return;
  const { match_id, ticket_id } = error.params;
  const ticket = latestTicket.state.value.data;
  if (error.reason === "ALREADY_PLAYING" && match_id) return matchAddress(String(match_id));
  if (error.reason === "ALREADY_WAITING" && ticket && ticket.ticket_id === ticket_id)
    return ticketAddress(ticket);
}

export function cannotPay(error: unknown): boolean {
  return error instanceof Refused && ["IN_DEBT", "INSUFFICIENT_FUNDS"].includes(error.reason);
}
