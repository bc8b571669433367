import { inviteToNewTable } from "../../seating/invitations";
import { joinQueue } from "../../seating/ticket";
import { GAME } from "./game";
// It words the refusals about places, prices and the jail.
import "../../town/words";

export const playTheBot = () => joinQueue(GAME, "bot");

export const invite = (accountId: string) => inviteToNewTable(GAME, "two", accountId);
