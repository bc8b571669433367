import type { ComponentChildren } from "preact";
import { formatNumber } from "../../i18n/format";
import { classes } from "../../lib/classes";
import "./finance.css";

export interface FigureRow {
  label: ComponentChildren;
  cells: (number | ComponentChildren)[];
  strong?: boolean;
}

interface Props {
  heads: ComponentChildren[];
  rows: FigureRow[];
  /** Names the table, which can be scrolled by keyboard when a fortune makes it too wide. */
  label: string;
  /** On a phone, each row's label takes a line of its own. */
  wide?: boolean;
}

export function Figures({ heads, rows, label, wide }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class={classes("fin-figures", wide && "wide")} aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {heads.map((head, column) => (
              <th key={column} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, cells, strong }, row) => (
            <tr key={row} class={classes(strong && "strong")}>
              <th scope="row">{label}</th>
              {cells.map((cell, column) => (
                <td key={column}>{typeof cell === "number" ? formatNumber(cell) : cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
