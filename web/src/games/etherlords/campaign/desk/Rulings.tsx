import type { Command } from "../../types";
import { Decree } from "../Decree";
import { awaited } from "../people";
import type { Live } from "../useCampaign";
import { campaignWords } from "../words";

/** Those of the game master's acts on the turn that the server allows just now. */
export function Rulings({ live, only }: { live: Live; only: Command["type"][] }) {
  const t = campaignWords().desk;
  const { view, legal } = live;

  function wording(command: Command): [label: string, follows: string] | undefined {
    switch (command.type) {
      case "close_turn": {
        const late = awaited(view).join(", ");
        return [t.close(command.turn), `${t.closeFollows} ${late && t.unordered(late)}`];
      }
      case "draw_duels":
        return [t.draw, t.drawFollows];
      case "take_back":
        return [t.takeBack(command.turn), t.takeBackFollows(command.turn)];
      case "confirm":
        return [t.confirm, t.confirmFollows];
      case "call_off":
        return [t.callOff, t.callOffFollows];
    }
  }

  const buttons = legal.flatMap((command) => {
    const [label, follows = ""] = (only.includes(command.type) && wording(command)) || [];
    return label ? <Decree key={label} {...{ live, command, label, follows }} /> : [];
  });
  return buttons.length > 0 ? <div class="row">{buttons}</div> : null;
}
