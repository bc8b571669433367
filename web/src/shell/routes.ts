import type { ComponentType } from "preact";
import { accountRoutes } from "../account/routes";
import { stalls } from "../games/registry";
import { staffRoutes } from "../staff/routes";
import { tournamentRoutes } from "../tournaments/routes";
import { townRoutes } from "../town/routes";

export interface PageProps {
  /** The `:id` part of the path, if it has one. */
  id: string;
}

export interface Route {
  path: string;
  /** A visitor is asked to sign up first, and then comes back here. */
  signedIn?: boolean;
  load(): Promise<{ default: ComponentType<PageProps> }>;
}

export const routes: Route[] = [
  { path: "/", load: () => import("../home/HomePage") },
  { path: "/wallet", signedIn: true, load: () => import("../wallet/WalletPage") },
  { path: "/history", signedIn: true, load: () => import("../history/HistoryPage") },
  ...accountRoutes,
  ...stalls.flatMap((stall) => stall.routes),
  ...townRoutes,
  ...tournamentRoutes,
  ...staffRoutes,
];

export const notFound: Route = { path: "", load: () => import("./NotFoundPage") };
