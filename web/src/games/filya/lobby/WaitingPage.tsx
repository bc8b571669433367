import { WaitingRoom } from "../../rooms/WaitingRoom";
import { filyaVenue } from "./venue";

export default function WaitingPage() {
  return <WaitingRoom venue={filyaVenue} />;
}
