import { formatDay, formatNumber } from "../../i18n/format";
import { classes } from "../../lib/classes";
import { Icon } from "../../ui/Icon";
import type { Achievement } from "../types";
import { achievementName, townWords } from "../words";
import "./profile.css";

export function Medals({ achievements }: { achievements: Achievement[] }) {
  const t = townWords();
  return (
    <ul class="medals bare-list">
      {achievements.map(({ key, counts, goal, progress, experience, earned_at }) => (
        <li key={key} class={classes(earned_at > 0 && "earned")}>
          <span class="medal">
            <Icon name={earned_at ? "star" : "lock"} />
          </span>
          <div>
            <strong>{achievementName(key)}</strong>
            <p class="small">{t.goals[counts]?.(goal)}</p>
            {!earned_at && (
              <progress aria-label={achievementName(key)} value={progress} max={goal} />
            )}
            <p class="small soft">
              {earned_at
                ? formatDay(earned_at)
                : `${formatNumber(progress)} / ${formatNumber(goal)}`}
              {!earned_at && experience > 0 && ` · ${t.profile.reward(experience)}`}
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}
