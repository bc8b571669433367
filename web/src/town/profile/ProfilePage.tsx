import { Level, levelName } from "../../account/Level";
import { me } from "../../account/player";
import { isPassing } from "../../api/refused";
import { useShared } from "../../api/resource";
import { formatNumber } from "../../i18n/format";
import type { PageProps } from "../../shell/routes";
import { DeadEnd } from "../../ui/DeadEnd";
import { Await } from "../../ui/states";
import { whereabouts } from "../friends/circle";
import { Face, Marks, PersonLink } from "../PersonLink";
import { TownFrame } from "../TownFrame";
import type { Profile } from "../types";
import { itemName, townWords } from "../words";
import { Dealings } from "./Dealings";
import { Gifts } from "./Gifts";
import { Medals } from "./Medals";
import { Records } from "./Records";
import { useProfile } from "./useProfile";

export default function ProfilePage({ id }: PageProps) {
  const { profile: t, map } = townWords();
  const found = useProfile(id);
  const isMine = useShared(me).data?.account_id === id;
  if (found.error && !isPassing(found.error))
    return <DeadEnd error={found.error} href="/town" label={map.title} />;
  return (
    <TownFrame title={found.data?.person?.name ?? map.title} unsigned>
      <Await of={found}>
        {(profile) =>
          profile.person && (
            <>
              <section class="sheet awning stack">
                <div class="portrait-head">
                  <Face person={profile.person} />
                  <div>
                    <h2>{profile.person.name}</h2>
                    <p>
                      {levelName(profile.person)} <Marks person={profile.person} />
                    </p>
                    <p class="small soft">{whereabouts(profile.person)}</p>
                  </div>
                </div>
                {isMine && <Level bare />}
                <Figures profile={profile} />
                {!isMine && (
                  <Dealings
                    person={profile.person}
                    relation={profile.relation}
                    refresh={found.refresh}
                  />
                )}
              </section>
              <Records games={profile.games} isMine={isMine} />
              <Gifts accountId={id} counts={profile.gifts} />
              <section class="sheet stack">
                <h2>{t.achievements}</h2>
                {profile.achievements.length === 0 && <p class="soft">{t.noAchievements}</p>}
                <Medals achievements={profile.achievements} />
                {isMine && <a href="/achievements">{t.all}</a>}
              </section>
            </>
          )
        }
      </Await>
    </TownFrame>
  );
}

function Figures({ profile }: { profile: Profile }) {
  const t = townWords().profile;
  const figures = [
    [t.experience, formatNumber(profile.experience)],
    [t.tournamentExperience, formatNumber(profile.tournament_experience)],
    [t.matches, formatNumber(profile.matches)],
    [townWords().records.tournaments, profile.tournaments > 0 && formatNumber(profile.tournaments)],
    [townWords().records.won, profile.tournaments_won > 0 && formatNumber(profile.tournaments_won)],
    [t.stinks, profile.personal_stinks > 0 && formatNumber(profile.personal_stinks)],
    [t.deck, profile.deck && itemName(profile.deck)],
    [t.spouse, profile.spouse && <PersonLink key="spouse" person={profile.spouse} />],
  ] as const;
  return (
    <dl class="figures">
      {figures.map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt class="small soft">{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
