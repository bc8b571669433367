import type { Route } from "../../shell/routes";

export const boufbowlRoutes: Route[] = [
  { path: "/boufbowl/rules", load: () => import("./rules/RulesPage") },
];
