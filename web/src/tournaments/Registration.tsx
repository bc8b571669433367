import type { Mode } from "../api/types";
import { useCircle, whereabouts } from "../town/friends/circle";
import { PersonLink } from "../town/PersonLink";
import { Act } from "../ui/Act";
import { Await } from "../ui/states";
import { declinePartnership, offerPartnership, register } from "./calls";
import type { View } from "./types";
import { tournamentWords } from "./words";

export interface Part {
  view: View;
  mode: Mode;
  refresh(): Promise<void>;
}

interface Props extends Omit<Part, "mode"> {
  /** What taking part means. */
  about: string;
  /** The mode, when it is played in pairs. */
  pairs?: Mode;
  /** He has yet to come to where entries are taken. */
  isElsewhere?: boolean;
}

export function Registration({ view, refresh, about, pairs, isElsewhere }: Props) {
  const t = tournamentWords().entry;
  return (
    <section class="sheet awning stack">
      <h2>{t.title}</h2>
      <p>{about}</p>
      {pairs && <Partners view={view} mode={pairs} refresh={refresh} />}
      {!pairs && !isElsewhere && (
        <div class="row">
          <Act look="primary" act={() => register(view.tournament.tournament_id).then(refresh)}>
            {t.register}
          </Act>
        </div>
      )}
    </section>
  );
}

function Partners({ view, mode, refresh }: Part) {
  const t = tournamentWords().entry;
  const id = view.tournament.tournament_id;
  const among = (people: { account_id: string }[], who: string) =>
    people.some(({ account_id }) => account_id === who);
  const rank = ({ account_id, place }: { account_id: string; place: string }) =>
    among(view.invited_by, account_id) ? 0 : place === mode.place ? 1 : 2;
  return (
    <Await of={useCircle()}>
      {({ friends }) => (
        <>
          <p>
            {t.pairs} {friends.length === 0 && <a href="/town/friends">{t.findFriends}</a>}
          </p>
          <ul class="lines wrapping bare-list">
            {[...friends]
              .sort((one, other) => rank(one) - rank(other))
              .map((friend) => {
                const who = friend.account_id;
                const [asks, isAsked] = [among(view.invited_by, who), among(view.invited, who)];
                const note = asks ? t.invitesYou : isAsked ? t.awaited : whereabouts(friend);
                return (
                  <li key={who}>
                    <PersonLink person={friend} note={note} />
                    <div class="row">
                      {!isAsked && (
                        <Act
                          look={asks ? "primary" : undefined}
                          act={() => offerPartnership(id, who).then(refresh)}
                        >
                          {asks ? t.accept : t.invite}
                        </Act>
                      )}
                      {(asks || isAsked) && (
                        <Act look="quiet" act={() => declinePartnership(id, who).then(refresh)}>
                          {asks ? t.decline : t.takeBack}
                        </Act>
                      )}
                    </div>
                  </li>
                );
              })}
          </ul>
        </>
      )}
    </Await>
  );
}
