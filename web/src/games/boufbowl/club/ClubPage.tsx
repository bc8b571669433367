import { useRef, useState } from "preact/hooks";
import { answer, api } from "../../../api/http";
import { Refused } from "../../../api/refused";
import type { Schemas } from "../../../api/types";
import { useAction } from "../../../api/useAction";
import { wordRefusal } from "../../../i18n/refusals";
import { range } from "../../../lib/range";
import { Field } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { Await } from "../../../ui/states";
import { StadiumArt } from "../art/StadiumArt";
import { Frame } from "../Frame";
import { ROLES, stadiumsOf, useRules } from "../game";
import type { ClassName, Role, Ruleset } from "../types";
import { boufbowlWords } from "../words";
import { ClassChoice, ClassFacts } from "./ClassChoice";
import { useClub } from "./useClub";
import "./club.css";

type Club = Schemas["Club"];
type Member = Club["players"][number];

const MAX_CLUB_NAME = 32;
const MAX_PLAYER_NAME = 16;

export default function ClubPage() {
  const [club, rules] = [useClub(), useRules()];
  return (
    <Frame title={boufbowlWords().pages.club}>
      <Await of={rules}>
        {(served) => <Await of={club}>{(held) => <Editor held={held} rules={served} />}</Await>}
      </Await>
    </Frame>
  );
}

/** A club of another size, from an earlier ruleset, is cut or filled up to the present one. */
function resized({ players, ...club }: Club, { team, defaults }: Ruleset): Club {
  const recruit = (index: number) => ({ name: "", class_name: defaults.club[index] as string });
  return {
    ...club,
    players: range(team.club_size).map((index) => players[index] ?? recruit(index)),
  };
}

const written = ({ name, stadium, players }: Club) => JSON.stringify([name, stadium, players]);

function Editor({ held, rules }: { held: Club; rules: Ruleset }) {
  const { club: t, roles, stadiums, refusals } = boufbowlWords();
  const [stored, setStored] = useState(held);
  const [club, setClub] = useState(() => resized(held, rules));
  const [choosing, setChoosing] = useState<number | null>(null);
  const list = useRef<HTMLOListElement>(null);
  const { busy, error, run } = useAction();
  const { name, stadium, players } = club;
  const isChanged = written(club) !== written(stored);
  const most = rules.team.club_per_role;
  const inRole = (role: Role, among: Member[]) =>
    among.filter(({ class_name }) => rules.classes[class_name as ClassName].role === role).length;
  const faulty = error instanceof Refused ? error.params.player : undefined;
  const chosen = players[choosing ?? -1];

  function change(index: number, changes: Partial<Member>) {
    setClub({
      ...club,
      players: players.map((each, at) => (at === index ? { ...each, ...changes } : each)),
    });
  }

  function moveUp(index: number) {
    const [above, own] = players.slice(index - 1) as [Member, Member];
    setClub({ ...club, players: players.toSpliced(index - 1, 2, own, above) });
    // The focus goes with him, or a second press would only swap the two back.
    list.current?.children[index - 1]?.querySelector("button")?.focus();
  }

  function save(event: Event) {
    event.preventDefault();
    void run(async () => {
      const saved = await answer(
        api.PUT("/v1/boufbowl/club", { body: { name, stadium, players } }),
      );
      setStored(saved);
      setClub((now) => (now === club ? saved : now));
    });
  }

  return (
    <form class="stack bb-club-editor" onSubmit={save}>
      {!stored.legal && <p class="notice problem">{t.illegal}</p>}
      <section class="sheet stack">
        <Field
          label={t.name}
          name="club"
          value={name}
          required
          maxLength={MAX_CLUB_NAME}
          hint={stored.saved ? undefined : t.ready}
          onInput={(event) => setClub({ ...club, name: event.currentTarget.value })}
        />
        <h2>{t.stadium}</h2>
        <p class="small soft">{t.aboutStadium}</p>
        <div class="bb-stadiums">
          {stadiumsOf(rules).map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === stadium}
              onClick={() => setClub({ ...club, stadium: each })}
            >
              <StadiumArt of={each} />
              <b>{stadiums[each]}</b>{" "}
              <small>{t.terms(rules.stadiums[each].turns, rules.stadiums[each].charges)}</small>
            </button>
          ))}
        </div>
      </section>
      <section class="sheet stack">
        <h2>{t.players}</h2>
        <p class="small soft">{t.aboutPlayers(rules.pitch.zones.length, most)}</p>
        <ul class="bare-list row bb-quotas">
          {ROLES.map((role) => (
            <li
              key={role}
              class={
                inRole(role, players) > most
                  ? "tag bad"
                  : inRole(role, players) === most
                    ? "tag good"
                    : "tag"
              }
            >
              {roles[role]} {inRole(role, players)}/{most}
            </li>
          ))}
        </ul>
        <ol ref={list} class="bare-list bb-members">
          {players.map((member, index) => (
            <li key={index} data-starts={index < rules.pitch.zones.length || undefined}>
              <b class="bb-number">{index + 1}</b>
              <input
                class="input"
                aria-label={t.nameOf(index + 1)}
                aria-invalid={faulty === index}
                value={member.name}
                maxLength={MAX_PLAYER_NAME}
                onInput={(event) => change(index, { name: event.currentTarget.value })}
              />
              {index > 0 && (
                <button
                  type="button"
                  class="tool"
                  aria-label={t.moveUp(member.name)}
                  title={t.moveUp(member.name)}
                  onClick={() => moveUp(index)}
                >
                  <Icon name="previous" />
                </button>
              )}
              <button
                type="button"
                class="bb-class"
                aria-haspopup="dialog"
                onClick={() => setChoosing(index)}
              >
                <ClassFacts of={member.class_name as ClassName} rules={rules} />
                <Icon name="next" />
              </button>
            </li>
          ))}
        </ol>
      </section>
      <div class={error ? "notice problem bb-save" : "notice bb-save"}>
        <p role="status">
          {error
            ? wordRefusal(error, refusals)
            : isChanged
              ? t.unsaved
              : stored.saved
                ? t.saved
                : t.untouched}
        </p>
        <button type="submit" class="button primary" aria-disabled={busy}>
          {t.save}
        </button>
      </div>
      {chosen && choosing !== null && (
        <ClassChoice
          name={chosen.name}
          chosen={chosen.class_name as ClassName}
          rules={rules}
          others={(role) => inRole(role, players.toSpliced(choosing, 1))}
          choose={(class_name) => {
            change(choosing, { class_name });
            setChoosing(null);
          }}
          close={() => setChoosing(null)}
        />
      )}
    </form>
  );
}
