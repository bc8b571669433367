import type { ComponentChildren } from "preact";
import { Act } from "../../ui/Act";
import { Await } from "../../ui/states";
import { FindPlayer } from "../FindPlayer";
import { messagesAddress, PersonLink } from "../PersonLink";
import { TownFrame } from "../TownFrame";
import type { Person } from "../types";
import { townWords } from "../words";
import { befriend, unblock, unfriend, useCircle, whereabouts } from "./circle";
import { PlayWith } from "./PlayWith";

const LISTS = ["asking", "friends", "asked", "blocked"] as const;

export default function FriendsPage() {
  const { friends: t, profile } = townWords();
  const circle = useCircle();
  const doing = (change: (person: Person) => Promise<unknown>, person: Person) => () =>
    change(person).then(circle.refresh);
  const actions: Record<(typeof LISTS)[number], (person: Person) => ComponentChildren> = {
    asking: (person) => (
      <>
        <Act look="primary" act={doing(befriend, person)}>
          {t.accept}
        </Act>
        <Act act={doing(unfriend, person)}>{t.decline}</Act>
      </>
    ),
    friends: (person) => (
      <>
        <PlayWith person={person} />
        <a class="button" href={messagesAddress(person)}>
          {profile.message}
        </a>
      </>
    ),
    asked: (person) => <Act act={doing(unfriend, person)}>{t.withdraw}</Act>,
    blocked: (person) => <Act act={doing(unblock, person)}>{t.unblock}</Act>,
  };
  return (
    <TownFrame title={t.title}>
      <div class="sheet">
        <FindPlayer submit={t.add} found={(person) => doing(befriend, person)()} />
      </div>
      <Await of={circle}>
        {(lists) =>
          LISTS.filter((list) => list === "friends" || lists[list].length > 0).map((list) => (
            <section key={list} class="sheet stack">
              <h2>{t.lists[list]}</h2>
              {lists[list].length === 0 && <p class="soft">{t.none}</p>}
              <ul class="lines wrapping bare-list">
                {lists[list].map((person) => (
                  <li key={person.account_id}>
                    <PersonLink person={person} note={whereabouts(person)} />
                    <div class="row">{actions[list](person)}</div>
                  </li>
                ))}
              </ul>
            </section>
          ))
        }
      </Await>
    </TownFrame>
  );
}
