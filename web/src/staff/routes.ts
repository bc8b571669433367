import type { Route } from "../shell/routes";

export const staffRoutes: Route[] = [];
