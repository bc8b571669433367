import { WaitingRoom } from "../../rooms/WaitingRoom";
import { boufbowlVenue } from "./venue";

export default function WaitingPage() {
  return <WaitingRoom venue={boufbowlVenue} />;
}
