import { Store } from "./store";

/** A value kept in localStorage and shared by every tab. Without storage it lasts for the visit. */
export function saved<T extends string>(name: string, parse: (text: string | null) => T): Store<T> {
  const key = `kermesse.${name}`;
  const store = new Store(parse(read(key)));
  store.subscribe((value) => write(key, value));
  addEventListener("storage", (event) => {
    if (event.key === key) store.set(parse(read(key)));
  });
  return store;
}

export function oneOf<T extends string>(choices: readonly T[], otherwise: T) {
  return (text: string | null): T => choices.find((choice) => choice === text) ?? otherwise;
}

function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    // Browsers that block storage throw here; the value still holds in memory.
  }
}
