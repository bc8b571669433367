import type { Route } from "../shell/routes";

export const townRoutes: Route[] = [];
