import { me } from "../account/player";

/** Those that an admin can give. */
export const ROLES = ["moderator", "inquisitor", "organiser", "finance", "support"] as const;
export type Role = (typeof ROLES)[number] | "admin";

/** The console's pages, under /staff, and who works at each. The server has the last word. */
const DESKS = {
  reports: ["moderator", "inquisitor"],
  appeals: ["moderator", "inquisitor"],
  wallets: ["support", "finance"],
  postings: ["support", "finance"],
  adjustments: ["support", "finance"],
  escrows: ["support", "finance"],
  players: ["moderator", "inquisitor", "support"],
  ardoise: ["moderator"],
  jail: ["inquisitor"],
  tournaments: ["organiser"],
  announcements: ["organiser"],
  rulesets: ["organiser"],
  grants: ["finance"],
  reconcile: ["finance"],
  close: ["finance"],
  exports: ["finance"],
  status: ["support"],
  members: ["admin"],
  log: ROLES,
} satisfies Record<string, readonly Role[]>;

export type Desk = keyof typeof DESKS;

export const holds = (role: Role) =>
  Boolean(me.state.value.data?.roles.some((held) => held === role || held === "admin"));

export const ownDesks = () =>
  (Object.keys(DESKS) as Desk[]).filter((desk) => DESKS[desk].some(holds));

export const recordAddress = (person: { account_id: string } | null) =>
  `/staff/players/${person?.account_id}`;

/** Of a player's id, or a house account. */
export const walletAddress = (account: string) => `/staff/wallets/${account}`;

export const entryAddress = (entryId: number) => `/staff/postings/${entryId}`;
