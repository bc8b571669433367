import type { Schemas } from "../api/types";

export type Town = Schemas["Town"];
export type Person = Schemas["Person"];
export type Line = Schemas["Line"];
export type Unread = Schemas["Unread"];
export type { Letter } from "../api/types";
export type Marriage = Schemas["Marriage"];
export type Item = Schemas["Item"];
export type Profile = Schemas["Profile"];
export type Achievement = Schemas["Achievement"];
