import { Dialog } from "../../../ui/Dialog";
import { Emblem } from "../art/Emblem";
import { Stats } from "../art/Stats";
import { classesOf, ROLES } from "../game";
import type { ClassName, Role, Ruleset } from "../types";
import { boufbowlWords, powerText } from "../words";

export function ClassFacts({ of, rules }: { of: ClassName; rules: Ruleset }) {
  const t = boufbowlWords();
  const { role, stats, hp } = rules.classes[of];
  return (
    <>
      <Emblem of={of} />
      <span>
        <span>
          <b>{t.classes[of]}</b> · {t.roles[role]} · {hp} {t.hp}{" "}
        </span>
        <Stats of={stats} />
        <small class="soft">{powerText(of, rules)}</small>
      </span>
    </>
  );
}

interface Props {
  name: string;
  chosen: ClassName;
  rules: Ruleset;
  /** How many of the club's other players have this role. */
  others(role: Role): number;
  choose(of: ClassName): void;
  close(): void;
}

/** The classes by role. Those of a role that is full come last, and cannot be taken. */
export function ClassChoice({ name, chosen, rules, others, choose, close }: Props) {
  const { club: t, roles } = boufbowlWords();
  const most = rules.team.club_per_role;
  const isFull = (role: Role) => others(role) >= most;
  return (
    <Dialog title={t.classOf(name)} close={close}>
      {ROLES.toSorted((a, b) => Number(isFull(a)) - Number(isFull(b))).map((role) => (
        <section key={role} class="stack bb-role">
          <h3>{roles[role]}</h3>
          <p class={isFull(role) ? "small loss" : "small soft"}>
            {isFull(role) ? t.full(most) : t.room(most - others(role))}
          </p>
          {classesOf(rules)
            .filter((each) => rules.classes[each].role === role)
            .map((each) => (
              <button
                key={each}
                type="button"
                class="bb-class"
                data-class={each}
                aria-pressed={each === chosen}
                disabled={isFull(role)}
                onClick={() => choose(each)}
              >
                <ClassFacts of={each} rules={rules} />
              </button>
            ))}
        </section>
      ))}
    </Dialog>
  );
}
