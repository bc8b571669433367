import { useShared } from "../api/resource";
import { words } from "../i18n/words";
import { address } from "../lib/router";
import { useStore } from "../lib/store";
import { isWaiting, latestTicket, ticketAddress } from "./ticket";

/** The way back to a match in play or a table being waited for, from any other page. */
export function TicketNotice() {
  const t = words().seating;
  const ticket = useShared(latestTicket).data;
  const here = useStore(address);
  if (!ticket || !(isWaiting(ticket) || ticket.state === "seated")) return null;
  if (here === ticketAddress(ticket)) return null;
  const playing = ticket.state === "seated";
  return (
    <div class="ticket-notice notice">
      <strong>{playing ? t.inPlay : t.stillWaiting}</strong>
      <a class="button primary" href={ticketAddress(ticket)}>
        {playing ? t.backToTable : t.backToWaiting}
      </a>
    </div>
  );
}
