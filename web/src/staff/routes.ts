import type { Route } from "../shell/routes";

export const staffRoutes: Route[] = [
  { path: "/staff", signedIn: true, load: () => import("./HomePage") },
  { path: "/staff/reports", signedIn: true, load: () => import("./ReportsPage") },
  { path: "/staff/appeals", signedIn: true, load: () => import("./AppealsPage") },
  { path: "/staff/players", signedIn: true, load: () => import("./PlayersPage") },
  { path: "/staff/players/:id", signedIn: true, load: () => import("./PlayersPage") },
  { path: "/staff/wallets", signedIn: true, load: () => import("./books/WalletsPage") },
  { path: "/staff/wallets/:id", signedIn: true, load: () => import("./books/WalletsPage") },
  { path: "/staff/postings", signedIn: true, load: () => import("./books/SearchPage") },
  { path: "/staff/postings/:id", signedIn: true, load: () => import("./books/EntryPage") },
  { path: "/staff/adjustments", signedIn: true, load: () => import("./books/AdjustmentsPage") },
  { path: "/staff/escrows", signedIn: true, load: () => import("./books/EscrowsPage") },
  { path: "/staff/jail", signedIn: true, load: () => import("./JailPage") },
  { path: "/staff/grants", signedIn: true, load: () => import("./GrantsPage") },
  { path: "/staff/reconcile", signedIn: true, load: () => import("./finance/ReconcilePage") },
  { path: "/staff/close", signedIn: true, load: () => import("./finance/ClosePage") },
  { path: "/staff/exports", signedIn: true, load: () => import("./finance/ExportsPage") },
  { path: "/staff/status", signedIn: true, load: () => import("./status/StatusPage") },
  { path: "/staff/members", signedIn: true, load: () => import("./MembersPage") },
  { path: "/staff/log", signedIn: true, load: () => import("./LogPage") },
];
