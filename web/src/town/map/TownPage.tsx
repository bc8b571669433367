import { useEffect, useState } from "preact/hooks";
import { useShared } from "../../api/resource";
import { address } from "../../lib/router";
import { Await } from "../../ui/states";
import { useNow } from "../../ui/useNow";
import { Talk } from "../chat/Talk";
import { town } from "../state";
import { TownFrame } from "../TownFrame";
import type { Town } from "../types";
import { townWords } from "../words";
import { Journey } from "./Journey";
import { PlacePanel } from "./PlacePanel";
import { TownMap } from "./TownMap";
import "./map.css";

export default function TownPage() {
  useEffect(() => void town.refresh(), []);
  return (
    <TownFrame title={townWords().map.title} unsigned wide>
      <Await of={useShared(town)}>
        {(mine) => (
          <div class="town">
            <Places key={mine.place} mine={mine} />
            <Talk place={mine.place} />
          </div>
        )}
      </Await>
    </TownFrame>
  );
}

function Places({ mine }: { mine: Town }) {
  const asked = new URLSearchParams(address.value.split("?")[1]).get("place");
  const [chosen, choose] = useState(asked ?? mine.place);
  const now = useNow(mine.now);
  const place = mine.places.find((each) => each.place === chosen) ?? mine.places[0];
  return (
    <div class="stack">
      <TownMap town={mine} now={now} chosen={chosen} choose={choose} />
      <Journey mine={mine} now={now} />
      {place && <PlacePanel key={chosen} mine={mine} place={place} />}
    </div>
  );
}
