import { answer, api } from "../api/http";
import { newId } from "../api/retry";
import { openTable } from "./ticket";

export type Meeting = { table_id: string } | { match_id: string };

export function sendInvitation(path: Meeting, account_id: string, id = newId()) {
  const body = { id, account_id };
  return answer(
    "table_id" in path
      ? api.POST("/v1/tables/{table_id}/invitations", { params: { path }, body })
      : api.POST("/v1/matches/{match_id}/invitations", { params: { path }, body }),
  );
}

export const inviteToNewTable = (game: string, mode: string, accountId: string) =>
  openTable(game, mode, (table_id) => sendInvitation({ table_id }, accountId));
