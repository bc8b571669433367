import { useEffect } from "preact/hooks";

const shown = { title: "", count: 0 };

function show(change: Partial<typeof shown>): void {
  const { title, count } = Object.assign(shown, change);
  document.title = `${count > 0 ? `(${count}) ` : ""}${title && `${title} · `}Kermesse`;
}

export function useTitle(title: string): void {
  useEffect(() => show({ title }), [title]);
}

/** So that a tab in the background says how many things wait. */
export function useTitleCount(count: number): void {
  useEffect(() => {
    show({ count });
    return () => show({ count: 0 });
  }, [count]);
}
