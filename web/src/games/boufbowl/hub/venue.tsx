import { Avatar } from "../../../ui/Avatar";
import { Problem } from "../../../ui/states";
import type { Venue } from "../../rooms/venue";
import { GAME } from "../game";
import type { Mode } from "../types";
import { boufbowlWords } from "../words";
// It words the refusals about the jail.
import "../../../town/words";
import "./hub.css";

export const boufbowlVenue: Venue = {
  game: GAME,
  words: () => ({ ...boufbowlWords().rooms, home: boufbowlWords().pages.back }),
  modeName: (mode) => boufbowlWords().modes[mode as Mode]?.name ?? mode,
  isTournament: (mode) => mode === "qualifier" || mode === "knockout",
  Problem,
  Chairs: ({ chairs, children }) => (
    <div class="bb-dugouts">
      {chairs.map(({ name, note }, seat) => (
        <div key={seat} class="bb-dugout">
          {name ? <Avatar name={name} /> : <span class="avatar vacant" />}
          <strong>{name}</strong>
          {note}
        </div>
      ))}
      <div class="bb-tunnel">{children}</div>
    </div>
  ),
};
