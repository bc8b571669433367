import { build, type Plugin } from "vite";
import { beforeAll, expect, test } from "vitest";

/** They show a game's own things: its characters, its decks, its tournaments. */
const SHOWING_FILYA = /^(town\/(map|shop)|tournaments)\//;

const sources = new Map<string, string>();
/** For the shell and each file that is fetched lazily, every module that it needs. */
const loads = new Map<string, Set<string>>();

const local = (id: string) => id.split("/web/src/")[1]?.split("?")[0] ?? "";

/** A stall and its poster are the shell's, and `rooms` is shared. */
const gameOf = (module: string) =>
  /^games\/(?!rooms\/)(\w+)\/(?!stall\.ts$|poster\.svg$)/.exec(module)?.[1];

beforeAll(async () => {
  const reader: Plugin = {
    name: "reader",
    enforce: "pre",
    transform: (code, id) => void sources.set(local(id), code),
    // Before the chunks that hold nothing but styles are dropped.
    generateBundle(_, bundle) {
      const files = Object.values(bundle).filter((file) => file.type === "chunk");
      const chunks = new Map(files.map((file) => [file.fileName, file]));
      const shell = files.filter((file) => file.isEntry);
      for (const start of files.filter((file) => file.isEntry || file.isDynamicEntry)) {
        const needed = new Set([start, ...shell]);
        for (const chunk of needed)
          for (const name of chunk.imports) needed.add(chunks.get(name) ?? chunk);
        const modules = [...needed].flatMap((chunk) => chunk.moduleIds.map(local));
        loads.set(local(start.facadeModuleId ?? "") || start.name, new Set(modules));
      }
    },
  };
  await build({ logLevel: "silent", plugins: [reader], build: { write: false, minify: false } });
}, 180_000);

test("a game's code, words and styles load only with its own pages", () => {
  const trespasses = [...loads].flatMap(([start, modules]) => {
    const allowed = gameOf(start) ?? (SHOWING_FILYA.test(start) && "filya");
    const strays = [...modules].filter((module) => gameOf(module) && gameOf(module) !== allowed);
    return strays.length > 0 ? [`${start} loads ${strays[0]}`] : [];
  });
  expect(trespasses).toEqual([]);
  expect(loads.get("games/filya/deal/DealPage.tsx")).toContain("games/filya/table/table.css");
  expect(loads.get("home/HomePage.tsx")).toContain("games/filya/stall.ts");
});

test("a page loads a sheet for each class that it uses and any sheet has", () => {
  const styled = new Map<string, string[]>();
  for (const [sheet, code] of sources)
    if (sheet.endsWith(".css"))
      for (const [, name = ""] of code.matchAll(/^\s*\w*\.([\w-]+)(?=[^;\n]*[,{]$)/gm))
        styled.set(name, [...(styled.get(name) ?? []), sheet]);
  const classesIn = (module: string) =>
    [...(sources.get(module) ?? "").matchAll(/class=(?:"[^"]*"|\{(?:[^{}]|\{[^{}]*\})*\})/g)]
      .flatMap(([attribute]) => [
        ...attribute.replace(/[=!]== "\w+"/g, "").matchAll(/["`]([^"`]*)["`]/g),
      ])
      .flatMap(([, text = ""]) => text.split(" "));

  const bare = new Set<string>();
  for (const [page, modules] of loads)
    for (const module of page.endsWith("Page.tsx") ? modules : [])
      for (const name of classesIn(module))
        if (styled.get(name)?.every((sheet) => !modules.has(sheet)))
          bare.add(`${module} uses .${name} of ${styled.get(name)}`);
  expect([...bare].sort()).toEqual([]);
  expect(styled.get("stall-doors")).toContain("home/home.css");
});

test("no two sheets give one name to different things, as a sheet stays once it is loaded", () => {
  const owners = new Map<string, Set<string>>();
  for (const [sheet, code] of sources)
    for (const [, name = ""] of sheet.endsWith(".css") ? code.matchAll(/^\.([\w-]+) \{/gm) : [])
      owners.set(name, (owners.get(name) ?? new Set()).add(gameOf(sheet) ?? sheet));
  expect([...owners].filter(([, sheets]) => sheets.size > 1)).toEqual([]);
  expect(owners.get("felt")).toEqual(new Set(["filya"]));
});
