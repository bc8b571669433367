import { me } from "../../../account/player";
import { answer, api } from "../../../api/http";
import { newId } from "../../../api/retry";
import { navigate } from "../../../lib/router";
import { sendInvitation } from "../../../seating/invitations";
import { matchAddress } from "../../addresses";
// They word the refusals of a new campaign.
import "../words";
import "./words";

/** The campaign bears his name, and he plays in it. */
export async function invite(accountId: string): Promise<void> {
  const body = { id: newId(), name: me.state.value.data?.name ?? "", heroes: ["HC1"] };
  const { match_id } = await answer(api.POST("/v1/etherlords/campaigns", { body }));
  await sendInvitation({ match_id }, accountId);
  navigate(matchAddress(match_id));
}
