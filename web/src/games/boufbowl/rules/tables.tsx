import { formatDuration } from "../../../i18n/format";
import { Emblem } from "../art/Emblem";
import { StadiumArt } from "../art/StadiumArt";
import { Stats } from "../art/Stats";
import { classesOf, stadiumsOf } from "../game";
import type { Ruleset, StadiumName } from "../types";
import { boufbowlWords, powerText } from "../words";
import { Label } from "./Label";
import { rulesWords } from "./words";

const CONTACTS = ["targeted", "incident", "dodge"] as const;

export function Damage({ rules }: { rules: Ruleset }) {
  const t = rulesWords().damage;
  return (
    <table class="bb-blows">
      <caption>
        {t.title} <Label of={rules.damage.fidelity} />
      </caption>
      <thead>
        <tr>
          <td />
          {t.grades(rules.grades).map((grade) => (
            <th key={grade}>{grade}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {CONTACTS.map((contact) => (
          <tr key={contact}>
            <th scope="row">{t.contacts[contact]}</th>
            {rules.damage[contact].map(({ hp, state }, grade) => (
              <td key={grade}>
                <b>
                  {hp} {boufbowlWords().hp}
                </b>
                <br />
                {t.states[state]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Classes({ rules }: { rules: Ruleset }) {
  const [t, names] = [rulesWords(), boufbowlWords()];
  return (
    <ul class="bare-list bb-cards">
      {classesOf(rules).map((name) => {
        const [{ role, stats, hp, regen }, power] = [rules.classes[name], rules.powers[name]];
        return (
          <li key={name}>
            <header>
              <Emblem of={name} />
              <h3>
                {names.classes[name]} <span class="small soft">{names.roles[role]}</span>
              </h3>
            </header>
            <Stats of={stats} />
            <p class="small soft">{t.vigour(hp, regen)}</p>
            <p>{powerText(name, rules)}</p>
            {power?.masks &&
              (["fighter", "coward"] as const).map((mask) => (
                <p key={mask} class="small">
                  {names.masks[mask]} <Stats of={rules.masks[mask]} />
                </p>
              ))}
            {power && <Label of={power.fidelity} />}
          </li>
        );
      })}
    </ul>
  );
}

export function Stadiums({ rules }: { rules: Ruleset }) {
  const t = rulesWords().stadiums;
  const termsOf = (name: StadiumName) => {
    const { turns, period, charges, placement_ms, orders_ms, regeneration } = rules.stadiums[name];
    return [
      t.terms(turns, period, charges),
      t.clocks(formatDuration(placement_ms), formatDuration(orders_ms)),
      regeneration ? t.regeneration : t.noRegeneration,
    ];
  };
  const usual = termsOf(rules.defaults.stadium);
  return (
    <article class="bb-rule">
      <header>
        <h3>{t.title}</h3>
        <Label of={rules.stadiums.fidelity} />
      </header>
      <p>{[t.lead, ...usual].join(" ")}</p>
      <ul class="bare-list bb-cards bb-grounds">
        {stadiumsOf(rules).map((name) => (
          <li key={name} class="small">
            <StadiumArt of={name} />
            <h4>{boufbowlWords().stadiums[name]}</h4>
            {termsOf(name)
              .filter((text) => !usual.includes(text))
              .join(" ")}
          </li>
        ))}
      </ul>
    </article>
  );
}
