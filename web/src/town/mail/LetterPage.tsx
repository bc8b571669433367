import { answer, api } from "../../api/http";
import { isPassing } from "../../api/refused";
import { useResource } from "../../api/resource";
import { formatMoment } from "../../i18n/format";
import { navigate } from "../../lib/router";
import type { PageProps } from "../../shell/routes";
import { ReportButton } from "../../staff/ReportButton";
import { Confirmed } from "../../ui/Act";
import { DeadEnd } from "../../ui/DeadEnd";
import { Await } from "../../ui/states";
import { PersonLink } from "../PersonLink";
import { myId, unread } from "../state";
import { TownFrame } from "../TownFrame";
import { townWords } from "../words";
import { Compose } from "./Compose";
import { loadScribes, scribeOf, subjectOf } from "./fromGames";

export default function LetterPage({ id }: PageProps) {
  const t = townWords().mail;
  const params = { path: { letter_id: id } };
  const opened = useResource(id, async () => {
    const letter = await answer(api.PUT("/v1/letters/{letter_id}/opening", { params, body: {} }));
    void unread.refresh();
    await loadScribes([letter]);
    return letter;
  });
  if (opened.error && !isPassing(opened.error))
    return <DeadEnd error={opened.error} href="/town/mail" label={t.back} />;

  async function remove() {
    await answer(api.DELETE("/v1/letters/{letter_id}", { params }));
    navigate("/town/mail", { replace: true });
  }

  return (
    <TownFrame title={t.title} unsigned>
      <Await of={opened}>
        {(letter) => {
          const isMine = letter.sender?.account_id === myId();
          const other = isMine ? letter.recipient : letter.sender;
          const scribe = scribeOf(letter);
          return (
            <article class="sheet stack">
              <h2 class="typed">{subjectOf(letter)}</h2>
              <div class="row">
                <span class="soft">{isMine ? t.to : t.from}</span>
                {scribe ? (
                  <span class="person">
                    <scribe.Seal />
                    <span>
                      <strong>{scribe.sender(letter)}</strong>
                      <span class="small soft">{formatMoment(letter.at)}</span>
                    </span>
                  </span>
                ) : (
                  <PersonLink person={other} note={formatMoment(letter.at)} />
                )}
              </div>
              {scribe ? (
                <scribe.Body letter={letter} />
              ) : (
                <p class="letter-text typed">{letter.text}</p>
              )}
              <div class="row">
                {!isMine && other?.name && (
                  <Compose label={t.reply} primary to={other} answering={letter} />
                )}
                <a class="button" href="/town/mail">
                  {t.back}
                </a>
                <Confirmed label={t.remove} act={remove}>
                  <p>{letter.kind ? t.removeNotice : t.removeExplained}</p>
                </Confirmed>
                {!isMine && other?.name && <ReportButton kind="letter" id={id} />}
              </div>
            </article>
          );
        }}
      </Await>
    </TownFrame>
  );
}
