import type { Route } from "../shell/routes";

export const staffRoutes: Route[] = [
  { path: "/staff", signedIn: true, load: () => import("./HomePage") },
  { path: "/staff/reports", signedIn: true, load: () => import("./ReportsPage") },
  { path: "/staff/appeals", signedIn: true, load: () => import("./AppealsPage") },
  { path: "/staff/players", signedIn: true, load: () => import("./PlayersPage") },
  { path: "/staff/players/:id", signedIn: true, load: () => import("./PlayersPage") },
  { path: "/staff/jail", signedIn: true, load: () => import("./JailPage") },
  { path: "/staff/grants", signedIn: true, load: () => import("./GrantsPage") },
  { path: "/staff/status", signedIn: true, load: () => import("./status/StatusPage") },
  { path: "/staff/members", signedIn: true, load: () => import("./MembersPage") },
  { path: "/staff/log", signedIn: true, load: () => import("./LogPage") },
];
