import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { answer, api } from "../../../api/http";
import { useResource } from "../../../api/resource";
import { formatMoment, formatNumber } from "../../../i18n/format";
import { classes } from "../../../lib/classes";
import { range } from "../../../lib/range";
import { profileAddress } from "../../../town/PersonLink";
import { Choices } from "../../../ui/Choices";
import { Money } from "../../../ui/Money";
import { Select } from "../../../ui/Select";
import { Await } from "../../../ui/states";
import { Frame } from "../Frame";
import { ardoiseWords } from "../words";
import { Feed } from "./Feed";
import { dayName, monthName } from "./periods";

const FRESH = { news: ["ardoise" as const], pollMs: () => 20_000 };

export default function RankingsPage() {
  const t = ardoiseWords();
  const [shown, setShown] = useState<"season" | "day">(
    location.search === "?day" ? "day" : "season",
  );
  return (
    <Frame title={t.pages.rankings}>
      <section class="sheet stack">
        <Choices
          label={t.pages.rankings}
          choices={["season", "day"] as const}
          chosen={shown}
          name={(each) => t.rankings[each]}
          choose={setShown}
        />
        {shown === "season" ? <SeasonTable /> : <DayTable />}
      </section>
      <Feed />
    </Frame>
  );
}

interface Place {
  place: number;
  account_id: string;
  name: string;
}

interface TableProps<T> {
  table: { places: T[]; you: T | null };
  /** So many places are drawn, even with nobody in them. */
  least: number;
  podium?: number;
  headings: string[];
  cells(row: T | undefined, place: number): ComponentChildren[];
}

function Table<T extends Place>({
  table: { places, you },
  least,
  podium = 0,
  headings,
  cells,
}: TableProps<T>) {
  const t = ardoiseWords();
  const rows = range(Math.max(places.length, least)).map(
    (index) => [index + 1, places[index]] as const,
  );
  if (you && you.place > rows.length) rows.push([you.place, you]);
  return (
    <table class="ar-table">
      <thead>
        <tr>
          <th>{t.columns.place}</th>
          <th class="ar-who">{t.columns.player}</th>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([place, row]) => (
          <tr key={place} class={classes(place === you?.place && "ar-own")}>
            <td>{place <= podium ? <span class="tag good">{place}</span> : place}</td>
            <td class="ar-who">
              {row?.name ? (
                <a href={profileAddress(row)}>{row.name}</a>
              ) : (
                <span class="soft">{row ? t.feed.somebody : "–"}</span>
              )}
            </td>
            {cells(row, place).map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function SeasonTable() {
  const t = ardoiseWords();
  const [season, setSeason] = useState("current");
  const load = () =>
    answer(api.GET("/v1/ardoise/seasons/{season}", { params: { path: { season } } }));
  return (
    <Await of={useResource(season, load, FRESH)}>
      {(table) => (
        <>
          <Select
            label={t.rankings.month}
            options={table.seasons}
            chosen={table.season}
            name={monthName}
            choose={setSeason}
          />
          <p class="small soft">
            {table.closed
              ? t.rankings.final
              : t.rankings.seasonOpen(table.runs_to_rank, formatMoment(table.ends_at))}
          </p>
          <Table
            table={table}
            least={table.prizes.length}
            headings={[t.rating, t.columns.combats, t.columns.prize]}
            cells={(row, place) => {
              const prize = table.prizes[place - 1];
              return [
                row?.rating,
                row?.combats,
                prize ? <Money key="prize" amount={prize} currency="credits" /> : "",
              ];
            }}
          />
        </>
      )}
    </Await>
  );
}

function DayTable() {
  const t = ardoiseWords();
  const [day, setDay] = useState("today");
  const load = () => answer(api.GET("/v1/ardoise/days/{day}", { params: { path: { day } } }));
  return (
    <Await of={useResource(day, load, FRESH)}>
      {(table) => (
        <>
          <Select
            label={t.rankings.date}
            options={table.days}
            chosen={table.day}
            name={dayName}
            choose={setDay}
          />
          <p class="small soft">
            {table.closed ? t.rankings.final : t.rankings.dayOpen(formatMoment(table.ends_at))}
          </p>
          <Table
            table={table}
            least={table.podium}
            podium={table.podium}
            headings={[t.columns.record, t.columns.margin]}
            cells={(row) =>
              row
                ? [
                    `${row.wins}–${row.losses}${row.ended_at ? "" : "…"}`,
                    formatNumber(row.margin, { signed: true }),
                  ]
                : ["", ""]
            }
          />
        </>
      )}
    </Await>
  );
}
