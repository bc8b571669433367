import type { Route } from "../../shell/routes";

export const boufbowlRoutes: Route[] = [];
