import { useResource } from "../../../api/resource";
import { withWords } from "../../../i18n/language";
import type { Letter } from "../../../town/types";
import { Await } from "../../../ui/states";
import { matchAddress } from "../../addresses";
import type { Scribe } from "../../stall";
import type { Report } from "../types";
import { told } from "./told";
import { lettersWords } from "./words";

function Seal() {
  return (
    <svg class="avatar" viewBox="0 0 48 48" aria-hidden="true">
      <rect width="48" height="48" fill="#39405c" />
      <path d="m24 6 16 9v18l-16 9-16-9V15z" fill="#e9d9ac" />
      <path
        d="M19 34V15h13l-3.5 5 3.5 5H19"
        fill="#b93225"
        stroke="#33231a"
        stroke-width="2"
        stroke-linejoin="round"
      />
    </svg>
  );
}

function Body({ letter }: { letter: Letter }) {
  const { campaign, text, deadline, report } = told(letter);
  return (
    <>
      {report && <LazyReport report={report} campaign={campaign} />}
      {(text || deadline) && (
        <p class={report ? undefined : "letter-text"}>
          {text} {deadline}
        </p>
      )}
      <div class="row">
        <a class="button primary" href={matchAddress(letter.match_id)}>
          {lettersWords().toCampaign}
        </a>
      </div>
    </>
  );
}

/** A list of letters needs only their subjects, so this code waits until one is opened. */
function LazyReport(props: { report: Report; campaign: string }) {
  const code = useResource("report", () => withWords(import("./MailedReport")));
  return <Await of={code}>{({ MailedReport }) => <MailedReport {...props} />}</Await>;
}

export default {
  sender: (letter) => told(letter).campaign,
  subject: (letter) => told(letter).subject,
  Seal,
  Body,
} satisfies Scribe;
