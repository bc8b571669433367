import type { PageProps } from "../../../shell/routes";
import { TableRoom } from "../../rooms/TableRoom";
import { filyaVenue } from "./venue";

export default function TablePage({ id }: PageProps) {
  return <TableRoom venue={filyaVenue} id={id} />;
}
