export type Cell = string | number;

const MONTHS =
  "jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju|aug|ao[uû]|sep|oct|nov|d[eé]c|янв|фев|мар|апр|ма[йя]|ию|авг|сен|окт|ноя|дек";

/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TEXT = [
  /^[\s"]*[=+\-@]/,
  /^\s*\d[^=]*$/,
  new RegExp(`^(${MONTHS})\\p{L}*[ /-]?\\d+$`, "iu"),
  /^(true|false|vrai|faux|истина|ложь)$/i,
];

const marked = (text: string) =>
  NOT_TEXT.some((pattern) => pattern.test(text)) ? `'${text}` : text;

/** One that expects another separator begins a cell in the middle of ours. */
const INNER_FORMULA = /[,;\t\r\n](?=[\s"]*[=+\-@])/g;

function field(cell: Cell): string {
  if (typeof cell === "number" || cell === "") return String(cell);
  return `"${marked(cell).replace(INNER_FORMULA, "$&'").replaceAll('"', '""')}"`;
}

/** With a byte-order mark, by which spreadsheets know UTF-8. Text stays text. */
export const csv = (rows: Cell[][], separator: "," | ";") =>
  `\ufeff${rows.map((row) => `${row.map(field).join(separator)}\r\n`).join("")}`;

/** A name inside a line of plain text, which a spreadsheet may cut at any separator or space. */
export const plainText = (name: string) =>
  name
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replaceAll('"', "”")
    .replace(/[^,;:|]+/g, marked)
    .replace(/ (?=[=+\-@]\S)/g, " '");
