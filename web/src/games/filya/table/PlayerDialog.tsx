import { ReportButton } from "../../../staff/ReportButton";
import { Marks, profileAddress } from "../../../town/PersonLink";
import { Dialog } from "../../../ui/Dialog";
import type { Look, Player } from "../types";
import { filyaWords } from "../words";
import { Portrait } from "./Portrait";
import type { Scene } from "./scene";

interface Props {
  scene: Scene;
  seat: number;
  look?: Look;
  close(): void;
}

/** His profile opens in another tab, because the viewer's clock keeps running. */
export function PlayerDialog({ scene, seat, look, close }: Props) {
  const player = scene.players[seat] as Player;
  return (
    <Dialog title={player.name} close={close}>
      <div class="player-card stack">
        <Portrait mode={scene.mode} player={player} look={look} />
        <p class="row centred">{look && <Marks person={look} />}</p>
        <div class="row centred">
          <a class="button" href={profileAddress(player)} target="_blank" rel="noopener">
            {filyaWords().table.profile}
          </a>
          <ReportButton kind="player" id={player.account_id} />
        </div>
      </div>
    </Dialog>
  );
}
