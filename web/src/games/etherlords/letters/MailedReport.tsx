import { download } from "../../../lib/download";
import { ReportView } from "../reports/ReportView";
import { reportText, titleOf } from "../reports/telling";
import type { Report } from "../types";
import { lettersWords } from "./words";

export function MailedReport({ report, campaign }: { report: Report; campaign: string }) {
  const name = `etherlords-${report.nation}-${report.turn}.txt`;
  return (
    <>
      <div class="row apart">
        <h3>{titleOf(report)}</h3>
        <button
          type="button"
          class="button quiet"
          onClick={() => download(name, reportText(report, campaign), "text/plain")}
        >
          {lettersWords().save}
        </button>
      </div>
      <ReportView report={report} />
    </>
  );
}
