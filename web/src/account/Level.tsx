import { useShared } from "../api/resource";
import type { Me } from "../api/types";
import { words } from "../i18n/words";
import { Avatar } from "../ui/Avatar";
import { me } from "./player";

export function levelName({ level, prestige }: Me): string {
  const t = words().level;
  return prestige ? `${t.level(level)} · ${t.prestige(prestige)}` : t.level(level);
}

export function Level() {
  const t = words().level;
  const player = useShared(me).data;
  if (!player) return null;
  const { name, experience, level_from, level_to } = player;
  return (
    <div class="level">
      <Avatar name={name} />
      <div>
        <p class="row apart">
          <strong>{name}</strong> <span>{levelName(player)}</span>
        </p>
        <progress
          aria-label={t.progress}
          value={experience - level_from}
          max={level_to - level_from}
        />
        <p class="small soft">{t.experience(experience, level_to - experience)}</p>
      </div>
    </div>
  );
}
