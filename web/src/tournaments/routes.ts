import type { Route } from "../shell/routes";

export const tournamentRoutes: Route[] = [];
