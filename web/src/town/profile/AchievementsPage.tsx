import { Level } from "../../account/Level";
import { answer, api } from "../../api/http";
import { useResource } from "../../api/resource";
import { Await } from "../../ui/states";
import { TownFrame } from "../TownFrame";
import { townWords } from "../words";
import { Medals } from "./Medals";

export default function AchievementsPage() {
  const t = townWords().profile;
  const listed = useResource("achievements", () => answer(api.GET("/v1/me/achievements")), {
    news: ["me"],
  });
  return (
    <TownFrame title={t.achievements}>
      <div class="sheet">
        <Level />
      </div>
      <Await of={listed}>
        {({ achievements }) => {
          const earned = achievements.filter((each) => each.earned_at);
          const ahead = achievements.filter((each) => !each.earned_at);
          return (
            <section class="sheet stack">
              <h2>{t.earned(earned.length, achievements.length)}</h2>
              <Medals achievements={[...earned, ...ahead]} />
            </section>
          );
        }}
      </Await>
    </TownFrame>
  );
}
