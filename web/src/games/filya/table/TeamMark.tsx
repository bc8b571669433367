import { filyaWords } from "../words";
import "./team.css";

export function TeamMark({ seat }: { seat: number }) {
  const team = seat % 2;
  return (
    <span
      class={`team-mark team-${team}`}
      role="img"
      aria-label={filyaWords().table.pair(team + 1)}
    />
  );
}
