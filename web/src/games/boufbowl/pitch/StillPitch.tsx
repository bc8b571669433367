import type { ComponentChildren } from "preact";
import type { View } from "../types";
import { boufbowlWords } from "../words";
import { centre } from "./hexes";
import { Label } from "./marks";
import { Ball, Pieces, standing } from "./Pieces";
import { Pitch } from "./Pitch";

/** The present, for someone who has no orders to give. */
export function StillPitch({ view, tools }: { view: View; tools?: ComponentChildren }) {
  const near = view.seat ?? 0;
  const ball = centre(view.ball);
  return (
    <Pitch view={view} attacks={view.teams[near]?.attacks ?? 1} follow={ball} tools={tools}>
      <Pieces figures={standing(view.players)} near={near} carrier={view.carrier} />
      <Ball point={ball} carried={view.carrier !== null} />
      {view.stage === "placement" && (
        <Label point={ball} text={boufbowlWords().placement.both} above={2.5} />
      )}
    </Pitch>
  );
}
