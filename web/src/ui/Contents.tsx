interface Props<T extends string> {
  label: string;
  /** The ids of the page's headings, each of which can take the focus. */
  chapters: T[];
  titles: Record<T, string>;
}

/** A button for each chapter of a long page. */
export function Contents<T extends string>({ label, chapters, titles }: Props<T>) {
  return (
    <nav class="row" aria-label={label}>
      {chapters.map((name) => (
        <button
          key={name}
          type="button"
          class="button"
          onClick={() => document.getElementById(name)?.focus()}
        >
          {titles[name]}
        </button>
      ))}
    </nav>
  );
}
