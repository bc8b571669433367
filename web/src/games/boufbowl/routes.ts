import type { Route } from "../../shell/routes";

export const boufbowlRoutes: Route[] = [
  { path: "/boufbowl", load: () => import("./hub/HubPage") },
  { path: "/boufbowl/rules", load: () => import("./rules/RulesPage") },
  { path: "/boufbowl/club", signedIn: true, load: () => import("./club/ClubPage") },
  { path: "/boufbowl/waiting", signedIn: true, load: () => import("./hub/WaitingPage") },
  { path: "/boufbowl/tables/:id", signedIn: true, load: () => import("./hub/TablePage") },
  { path: "/boufbowl/matches/:id", load: () => import("./match/MatchPage") },
  { path: "/boufbowl/matches/:id/replay", load: () => import("./film/ReplayPage") },
];
