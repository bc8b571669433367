import type { Report } from "../types";
import { sectionsOf } from "./telling";
import "./reports.css";

/** A nation's report of a turn, without its title: `titleOf` gives that. */
export function ReportView({ report }: { report: Report }) {
  return (
    <dl class="el-report">
      {sectionsOf(report).map(({ heading, lines }) => (
        <div key={heading}>
          <dt>{heading}</dt>
          {lines.map((line) => (
            <dd key={line}>
              {line
                .split(/\b(H[CKSV]\d|T\d+)\b/)
                .map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part))}
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
