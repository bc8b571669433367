import type { PageProps } from "../../shell/routes";
import { whereabouts } from "../friends/circle";
import { PersonLink } from "../PersonLink";
import { useProfile } from "../profile/useProfile";
import { TownFrame } from "../TownFrame";
import { townWords } from "../words";
import { Channel } from "./Channel";

export default function MessagesPage({ id }: PageProps) {
  const t = townWords().chat;
  const { data, error } = useProfile(id);
  const other = data?.person ?? null;
  return (
    <TownFrame title={other?.name ?? t.tabs.private} unsigned>
      <section class="talk sheet alone">
        <div class="row apart">
          {Boolean(data ?? error) && (
            <PersonLink person={other} note={other && whereabouts(other)} />
          )}
          <a href="/town?talk=private">{t.back}</a>
        </div>
        <Channel channel={id} empty={t.empty.private} />
      </section>
    </TownFrame>
  );
}
