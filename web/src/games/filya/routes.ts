import type { Route } from "../../shell/routes";

export const filyaRoutes: Route[] = [
  { path: "/filya", signedIn: true, load: () => import("./lobby/LobbyPage") },
  { path: "/filya/waiting", signedIn: true, load: () => import("./lobby/WaitingPage") },
  { path: "/filya/tables/:id", signedIn: true, load: () => import("./lobby/TablePage") },
  { path: "/filya/matches/:id", signedIn: true, load: () => import("./deal/DealPage") },
  { path: "/filya/matches/:id/replay", signedIn: true, load: () => import("./replay/ReplayPage") },
  { path: "/filya/history", signedIn: true, load: () => import("./history/HistoryPage") },
  { path: "/filya/rules", load: () => import("./rules/RulesPage") },
  { path: "/filya/lesson", load: () => import("./lesson/LessonPage") },
];
