import type { Route } from "../../shell/routes";

export const ardoiseRoutes: Route[] = [
  { path: "/ardoise", load: () => import("./hub/HubPage") },
  { path: "/ardoise/matches/:id", load: () => import("./play/PlayPage") },
  { path: "/ardoise/matches/:id/replay", load: () => import("./combat/ReportsPage") },
  { path: "/ardoise/matches/:id/board", signedIn: true, load: () => import("./lounge/BoardPage") },
  { path: "/ardoise/lounges", signedIn: true, load: () => import("./lounge/LoungesPage") },
  { path: "/join", load: () => import("./lounge/JoinPage") },
  { path: "/join/:id", load: () => import("./lounge/JoinPage") },
  { path: "/ardoise/duels", signedIn: true, load: () => import("./duels/DuelsPage") },
  { path: "/ardoise/duels/:id", signedIn: true, load: () => import("./duels/DuelPage") },
  { path: "/ardoise/rankings", signedIn: true, load: () => import("./rankings/RankingsPage") },
  { path: "/ardoise/progress", signedIn: true, load: () => import("./progress/ProgressPage") },
  { path: "/ardoise/rules", load: () => import("./rules/RulesPage") },
  { path: "/ardoise/units", load: () => import("./rules/UnitsPage") },
  { path: "/staff/ardoise", signedIn: true, load: () => import("./staff/FairPlayPage") },
];
