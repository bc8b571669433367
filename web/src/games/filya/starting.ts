import { inviteToNewTable } from "../../seating/invitations";
import { joinQueue } from "../../seating/ticket";
import { town } from "../../town/state";
import { GAME } from "./game";
// It words the refusals about places, prices and the jail.
import "../../town/words";

/** A prisoner has the same tables under the jail's names. */
const whereHeIs = (mode: string) =>
  town.state.value.data?.place === "jail" ? `jail_${mode}` : mode;

export const playTheBot = () => joinQueue(GAME, whereHeIs("bot"));

export const invite = (accountId: string) => inviteToNewTable(GAME, whereHeIs("two"), accountId);
