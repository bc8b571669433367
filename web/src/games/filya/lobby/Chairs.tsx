import type { ComponentChildren } from "preact";
import { classes } from "../../../lib/classes";
import { Avatar } from "../../../ui/Avatar";
import type { Chair } from "../../rooms/venue";
import { placeOf } from "../table/seats";
import { TeamMark } from "../table/TeamMark";

/** A table that is filling up. */
export function Chairs({
  chairs,
  pairs,
  children,
}: {
  chairs: Chair[];
  pairs?: boolean;
  children?: ComponentChildren;
}) {
  return (
    <div class={`chairs of-${chairs.length}`}>
      <div class="chairs-table">{children}</div>
      {chairs.map(({ name, note }, seat) => (
        <div key={seat} class={classes("chair", placeOf(seat, chairs.length, 0))}>
          {name ? <Avatar name={name} /> : <span class="avatar vacant" />}
          <strong>
            {pairs && <TeamMark seat={seat} />}
            {name}
          </strong>
          {note}
        </div>
      ))}
    </div>
  );
}
