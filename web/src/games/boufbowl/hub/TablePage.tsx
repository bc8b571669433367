import type { PageProps } from "../../../shell/routes";
import { TableRoom } from "../../rooms/TableRoom";
import { boufbowlVenue } from "./venue";

export default function TablePage({ id }: PageProps) {
  return <TableRoom venue={boufbowlVenue} id={id} />;
}
