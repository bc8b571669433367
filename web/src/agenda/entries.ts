import type { AgendaItem } from "../api/types";
import { invitationAddress, matchAddress } from "../games/addresses";
import { stallOf } from "../games/registry";
import { isWaiting, latestTicket, ticketAddress } from "../seating/ticket";
import { tournamentAddress } from "../tournaments/address";
import type { IconName } from "../ui/Icon";

interface Kind {
  address(item: AgendaItem): string;
  /** For what belongs to no game. */
  icon?: IconName;
}

const match: Kind = { address: ({ id }) => matchAddress(id) };
const invitation: Kind = { address: ({ game, id }) => invitationAddress(game, id) };
const duel: Kind = { address: ({ game, id }) => `/${game}/duels/${id}` };
const tournament: Kind = { address: ({ id }) => tournamentAddress(id) };
const sanction: Kind = { address: () => "/account/sanctions", icon: "lock" };
const wait: Kind = {
  address({ game }) {
    const ticket = latestTicket.state.value.data;
    return ticket && isWaiting(ticket) ? ticketAddress(ticket) : `/${game}/waiting`;
  },
};

const KINDS = {
  turn: match,
  match,
  gathering: match,
  queue: wait,
  table: wait,
  table_invitation: invitation,
  match_invitation: invitation,
  challenge: duel,
  duel,
  partnership: tournament,
  tournament_soon: tournament,
  tournament,
  knockout: tournament,
  friend_request: { address: () => "/town/friends", icon: "plus" },
  proposal: { address: () => "/town/temple", icon: "heart" },
  message: { address: ({ id }) => `/town/messages/${id}`, icon: "speech" },
  letter: {
    address: ({ id, count }) => (count > 1 ? "/town/mail" : `/town/mail/${id}`),
    icon: "letter",
  },
  achievement: { address: () => "/achievements", icon: "star" },
  announcement: { address: () => "/town", icon: "flag" },
  mute: { ...sanction, icon: "muted" },
  jail: sanction,
} satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;

const kindOf = (item: AgendaItem): Kind => KINDS[item.kind as KindName];

/** A newer server may tell of a kind or a game that this client cannot open. */
export const isKnown = ({ kind, game }: AgendaItem) =>
  Object.hasOwn(KINDS, kind) && (!game || Boolean(stallOf(game)));

export const addressOf = (item: AgendaItem) => kindOf(item).address(item);

export const iconOf = (item: AgendaItem) => kindOf(item).icon;

export const isSanction = ({ kind }: AgendaItem) => kind === "mute" || kind === "jail";

export const keyOf = ({ kind, id }: AgendaItem) => `${kind} ${id}`;
