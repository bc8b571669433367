import { useState } from "preact/hooks";
import type { Mode } from "../../../api/types";
import { oneOf, saved } from "../../../lib/saved";
import { useStore } from "../../../lib/store";
import { useQueues } from "../../../seating/useQueues";
import type { Town } from "../../../town/types";
import { Choices } from "../../../ui/Choices";
import { GAME } from "../game";
import { npcOf } from "../npcs/cast";
import type { Ruleset } from "../types";
import { filyaWords } from "../words";
import { Stall } from "./Stall";

const BOTS = ["bot_easy", "bot", "bot_hard"] as const;
const chosenBot = saved("bot", oneOf(BOTS, "bot"));

interface Props {
  modes: Mode[];
  rules: Ruleset;
  mine?: Town;
}

/** The tables of the place where he is. */
export function Stalls({ modes, rules, mine }: Props) {
  const t = filyaWords().lobby;
  const queues = useQueues(GAME).data;
  const strength = useStore(chosenBot);
  const [league, setLeague] = useState<"ordinary" | "pro">("ordinary");
  const jailed = mine?.place === "jail";
  const isPro = league === "pro" && !jailed;
  const here = modes.filter((mode) => mode.place === (jailed ? "jail" : "") && !npcOf(mode.name));
  const bot = here.find((mode) => (jailed ? mode.players === 1 : mode.name === strength));
  const tables = here.filter((mode) => mode.players > 1 && mode.name.startsWith("pro_") === isPro);
  const finished = mine?.feats.find(({ name }) => name === `${GAME}.finished`)?.count ?? 0;
  const needed = rules.pro.min_finished_deals;
  const waitingFor = (mode: Mode) =>
    queues?.find((queue) => queue.mode === mode.name)?.waiting.map(({ name }) => name);

  return (
    <>
      <ul class="stalls bare-list">
        {bot && (
          <Stall mode={bot} note={jailed ? "" : t.reward(rules.bot_reward)}>
            {!jailed && (
              <Choices
                label={t.strength}
                choices={BOTS}
                chosen={strength}
                name={(choice) => t.strengths[choice]}
                choose={(choice) => chosenBot.set(choice)}
              />
            )}
          </Stall>
        )}
      </ul>
      {!jailed && (
        <div class="leagues">
          <Choices
            label={t.league}
            choices={["ordinary", "pro"]}
            chosen={league}
            name={(choice) => t.leagues[choice]}
            choose={setLeague}
          />
        </div>
      )}
      {isPro && (
        <div class="notice">
          <p>
            {finished < needed && <strong>{t.proLocked(finished, needed)}</strong>}{" "}
            {t.proTerms(rules.call_outs)}
          </p>
        </div>
      )}
      <ul class="stalls bare-list">
        {tables.map((mode) => (
          <Stall key={mode.name} mode={mode} waiting={waitingFor(mode)} />
        ))}
      </ul>
      {!jailed && <p class="soft small centred">{t.fines(rules.silver)}</p>}
    </>
  );
}
