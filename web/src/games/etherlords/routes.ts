import type { Route } from "../../shell/routes";

export const etherlordsRoutes: Route[] = [
  { path: "/etherlords", load: () => import("./hub/HubPage") },
  { path: "/etherlords/rules", load: () => import("./rules/RulesPage") },
  { path: "/etherlords/new", signedIn: true, load: () => import("./setup/CreatePage") },
  {
    path: "/etherlords/campaigns/:id",
    signedIn: true,
    load: () => import("./campaign/CampaignPage"),
  },
];
