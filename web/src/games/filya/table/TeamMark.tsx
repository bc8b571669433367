import { filyaWords } from "../words";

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
