import { answer, api } from "../api/http";
import { useResource, useShared } from "../api/resource";
import { useAction } from "../api/useAction";
import { Problem } from "../ui/states";
import { FindPlayer } from "./FindPlayer";
import { useCircle, whereabouts } from "./friends/circle";
import { PersonLink } from "./PersonLink";
import { myId, town } from "./state";
import type { Person } from "./types";

const MOST_SUGGESTED = 12;

export const usePeople = (place: string) =>
  useResource(
    place,
    () => answer(api.GET("/v1/places/{place}/people", { params: { path: { place } } })),
    { news: ["town"], pollMs: () => 15_000 },
  );

interface Props {
  label: string;
  choose(person: Person): unknown;
  /** Says, in place of the button, that this one has been dealt with. */
  done?(person: Person): string | false;
  hereOnly?: boolean;
}

/** Friends and neighbours to pick from, and a field for anyone else. */
export function ChoosePlayer({ label, choose, done, hereOnly }: Props) {
  const place = useShared(town).data?.place ?? "yard";
  const friends = useCircle().data?.friends ?? [];
  const neighbours = usePeople(place).data?.people ?? [];
  const { error, run } = useAction();
  const all = [...friends.filter((f) => f.online), ...friends, ...neighbours];
  const suggested = [...new Map(all.map((person) => [person.account_id, person])).values()]
    .filter((person) => person.account_id !== myId() && (!hereOnly || person.place === place))
    .slice(0, MOST_SUGGESTED);
  return (
    <>
      <FindPlayer submit={label} found={choose} />
      <Problem error={error} />
      <ul class="lines bare-list">
        {suggested.map((person) => (
          <li key={person.account_id}>
            <PersonLink person={person} note={whereabouts(person)} />
            {done?.(person) ? (
              <span class="small gain">{done(person)}</span>
            ) : (
              <button type="button" class="button" onClick={() => run(async () => choose(person))}>
                {label}
              </button>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
