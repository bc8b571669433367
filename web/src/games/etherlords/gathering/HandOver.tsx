import { useState } from "preact/hooks";
import { DialogButton, Form } from "../../../ui/forms";
import { Select } from "../../../ui/Select";
import { HEROES, nationOf } from "../names";
import type { HeroName } from "../types";
import type { GatheringProps } from "./Gathering";
import { gatheringWords } from "./words";

type Props = Omit<GatheringProps, "matchId">;

const NOBODY = -1;

export function HandOver(props: Props) {
  return (
    <DialogButton label={gatheringWords().handOver.title} quiet>
      {(close) => <Choice {...props} close={close} />}
    </DialogButton>
  );
}

function Choice({ view, send, close }: Props & { close(): void }) {
  const t = gatheringWords().handOver;
  const [hero, setHero] = useState<HeroName>("HC1");
  const [wanted, setWanted] = useState<number>();
  const leaderOf = (name: HeroName) => view.people.find(({ heroes }) => heroes.includes(name));
  const leader = leaderOf(hero);
  const heirs = view.people.filter(
    (person) => person !== leader && (person.nation ?? nationOf(hero)) === nationOf(hero),
  );
  const seats = [...heirs.map(({ seat }) => seat), ...(leader ? [NOBODY] : [])];
  const seat = seats.find((each) => each === wanted) ?? seats[0];
  const act = async () => {
    if (seat !== undefined)
      await send({ type: "hand_over", hero, seat: seat === NOBODY ? null : seat });
    close();
  };
  return (
    <Form submit={seat === undefined ? t.close : t.submit} act={act}>
      <Select
        label={t.hero}
        options={HEROES}
        chosen={hero}
        name={(each) => `${each} · ${leaderOf(each)?.name ?? gatheringWords().heroes.free}`}
        choose={setHero}
      />
      {seat === undefined ? (
        <p class="soft">{t.nobody}</p>
      ) : (
        <Select
          label={t.to}
          options={seats}
          chosen={seat}
          name={(each) => view.people[each]?.name ?? t.free}
          choose={setWanted}
        />
      )}
    </Form>
  );
}
