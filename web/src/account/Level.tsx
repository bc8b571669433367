import { useShared } from "../api/resource";
import type { Me } from "../api/types";
import { words } from "../i18n/words";
import { town } from "../town/state";
import { Avatar } from "../ui/Avatar";
import { me } from "./player";

export function levelName({ level, prestige }: Pick<Me, "level" | "prestige">): string {
  const t = words().level;
  return prestige ? `${t.level(level)} · ${t.prestige(prestige)}` : t.level(level);
}

/** `bare` leaves out the face and the name, for a page that shows them already. */
export function Level({ bare = false }) {
  const t = words().level;
  const player = useShared(me).data;
  const outfit = useShared(town).data?.outfit;
  if (!player) return null;
  const { name, experience, level_from, level_to } = player;
  const progress = (
    <div>
      <progress
        aria-label={t.progress}
        value={experience - level_from}
        max={level_to - level_from}
      />
      <p class="small soft">{t.experience(experience, level_to - experience)}</p>
    </div>
  );
  if (bare) return progress;
  return (
    <div class="level">
      <Avatar name={name} outfit={outfit} />
      <div>
        <p class="row apart">
          <strong>{name}</strong> <span>{levelName(player)}</span>
        </p>
        {progress}
      </div>
    </div>
  );
}
