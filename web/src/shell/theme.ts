import { oneOf, saved } from "../lib/saved";

export const THEMES = ["auto", "light", "dark"] as const;
export const theme = saved("theme", oneOf(THEMES, "auto"));

export function applyTheme(): void {
  const apply = () => {
    document.documentElement.dataset.theme = theme.value;
  };
  apply();
  theme.subscribe(apply);
}
