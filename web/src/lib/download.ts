const KEPT_MS = 60_000;

/** Has the browser save a text, or a picture, as a file. */
export function download(name: string, content: string | Blob, type: string): void {
  const isText = typeof content === "string";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([content], { type: isText ? `${type};charset=utf-8` : type }),
  );
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
