import type { Route } from "../shell/routes";

export const tournamentRoutes: Route[] = [
  { path: "/tournaments", signedIn: true, load: () => import("./ListPage") },
  { path: "/tournaments/:id", signedIn: true, load: () => import("./TournamentPage") },
  { path: "/staff/tournaments", signedIn: true, load: () => import("./organiser/SchedulePage") },
];
