import { Choices } from "../../../ui/Choices";
import { NationName } from "../map/NationMark";
import { heroesOf, NATIONS, nationOf } from "../names";
import type { HeroName, Nation } from "../types";
import { setupWords } from "./words";

interface Props {
  /** Never empty. */
  heroes: HeroName[];
  change(heroes: HeroName[]): void;
}

/** The nation of a game master who plays, and how many of its heroes he leads. */
export function OwnHeroes({ heroes, change }: Props) {
  const t = setupWords().heroes;
  const nation = nationOf(heroes[0] ?? "HC1");
  const lead = (of: Nation, count: number) => change(heroesOf(of).slice(0, count));
  return (
    <div class="field">
      <span class="el-setup-label" aria-hidden="true">
        {t.label}
      </span>
      <div class="el-setup-nations">
        <Choices
          label={t.nation}
          choices={NATIONS}
          chosen={nation}
          name={(each) => <NationName nation={each} />}
          choose={(each) => lead(each, heroes.length)}
        />
      </div>
      <Choices
        label={t.count}
        choices={["1", "2", "3", "4"]}
        chosen={String(heroes.length)}
        name={(each) => t.so(Number(each))}
        choose={(each) => lead(nation, Number(each))}
      />
      <p class="small soft">{t.about(heroes.join(", "))}</p>
    </div>
  );
}
