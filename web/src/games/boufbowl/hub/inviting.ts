import { inviteToNewTable } from "../../../seating/invitations";
import { GAME } from "../game";

export const invite = (accountId: string) => inviteToNewTable(GAME, "friendly", accountId);
