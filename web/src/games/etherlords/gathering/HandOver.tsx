import { useState } from "preact/hooks";
import { CopyLink } from "../../../ui/CopyLink";
import { DialogButton, Form } from "../../../ui/forms";
import { Select } from "../../../ui/Select";
import { matchAddress } from "../../addresses";
import { heirsOf, leaderOf } from "../campaign/people";
import { HEROES } from "../names";
import type { HeroName } from "../types";
import { etherlordsWords } from "../words";
import type { GatheringProps } from "./Gathering";
import { gatheringWords } from "./words";

interface Props extends GatheringProps {
  /** Without one, it asks which. */
  hero?: HeroName;
}

const NOBODY = -1;

/** The game master gives a hero to a person, or takes him from one. */
export function HandOver(props: Props) {
  const t = gatheringWords().handOver;
  const { hero } = props;
  return (
    <DialogButton label={hero ? t.submit : t.title} title={hero ? t.titleOf(hero) : t.title} quiet>
      {(close) => <Choice {...props} close={close} />}
    </DialogButton>
  );
}

function Choice({ matchId, view, send, hero: given, close }: Props & { close(): void }) {
  const { handOver: t, heroes } = gatheringWords();
  const [hero, setHero] = useState(given ?? "HC1");
  const [wanted, setWanted] = useState<number>();
  const hasBegun = view.stage !== "gathering";
  const seats = [
    ...heirsOf(view, hero).map(({ seat }) => seat),
    ...(leaderOf(view, hero) ? [NOBODY] : []),
  ];
  const seat = seats.find((each) => each === wanted) ?? seats[0];
  const act = async () => {
    if (seat !== undefined)
      await send({ type: "hand_over", hero, seat: seat === NOBODY ? null : seat });
    close();
  };
  return (
    <Form submit={seat === undefined ? t.close : t.submit} act={act}>
      {!given && (
        <Select
          label={t.hero}
          options={HEROES}
          chosen={hero}
          name={(each) => `${each} · ${leaderOf(view, each)?.name ?? heroes.free}`}
          choose={setHero}
        />
      )}
      {seat === undefined ? (
        <>
          <p>{t.nobody}</p>
          <CopyLink label={t.invite} path={matchAddress(matchId)} />
        </>
      ) : (
        <>
          <Select
            label={t.to}
            options={seats}
            chosen={seat}
            name={(each) => view.people[each]?.name ?? (hasBegun ? etherlordsWords().bot : t.free)}
            choose={setWanted}
          />
          {hasBegun && <p class="small">{t.follows}</p>}
        </>
      )}
    </Form>
  );
}
