interface Props {
  kind: "line" | "letter" | "divorce" | "player";
  id: string | number;
}

/** Draws nothing until the server takes reports. */
export function ReportButton(_: Props) {
  return null;
}
